format: 1
id: spades-making
number: 37
unit: Spades
title: "Making your bid: side winners first"
summary: Take your aces and kings before anyone can trump them.
techniques: [make-your-bid]
practice: {game: spades, techniques: [make-your-bid]}
steps:
  - kind: read
    title: Some winners will not wait
    text: |
      The A♠ wins whenever you play it. An ace in a side suit (hearts, diamonds or clubs) wins only
      if no opponent trumps it.

      Here you waited too long. West had thrown away a last diamond, and could trump your ace. So
      take your **side winners** early.
    trumps: S
    played: DA S4 D3 D9

  - kind: play-spades
    title: Take them now
    text: |
      Five cards each, and the bids are for these tricks alone. You bid 2 for your top clubs. Lead
      them while the opponents still have clubs.
    hands: {N: A.765..2, E: .AKQ..65, S: .432..AK, W: 98.9..QJ}
    bids: {N: 1, E: 1, S: 2, W: 1}
    goal: make
    help: show
    line: CA CK
    mistakes:
      - play: H4 H3 H2
        reply: East wins and leads another heart. West throws a club on it, and can then trump one of yours.
      - after: CA
        play: H4 H3 H2
        reply: East wins and leads another heart. West throws a last club on it, and your other one never wins.
    praise: Both clubs won. Partner's A♠ could safely wait.
    otherwise: Lead the A♣ and the K♣ before you give up the lead.

  - kind: play-spades
    title: Now or later?
    text: West has led the K♦, and you play last.
    hands: {N: A.4.32., E: 98..5.Q, S: .3.A4.3, W: .K.KQJ.}
    bids: {N: 1, E: 1, S: 1, W: 1}
    leader: W
    played: DK D2 D5
    goal: make
    hint: Both opponents have followed this time. Will they both follow next time?
    line: DA
    mistakes:
      - play: D4
        reply: That was East's only diamond. East can trump the next one, and your ace never wins.
    praise: You took the ace while it was certain. East had no second diamond.
    otherwise: Win with the A♦ at once.

  - kind: play-spades
    title: Look at the trick
    text: West has led the 5♥, and again you play last.
    hands: {N: .K2.2.3, E: .J8.K.A, S: .A3.3.2, W: .Q5.A.K}
    bids: {N: 1, E: 1, S: 1, W: 1}
    leader: W
    played: H5 HK H8
    goal: make
    hint: Whose card is winning? Partner's tricks count just as yours do.
    line: H3
    mistakes:
      - play: HA
        reply: Partner's king had already won this trick. Now your side's two winners have made only one.
    praise: One trick for the king and one for the ace. Leave a trick alone when partner has won it.
    otherwise: Play the 3♥ under partner's king, and keep the ace for another trick.

  - kind: pick
    title: Make a small spade win
    text: |
      You have the first lead, and no side winner to take. Your bid counts on trumping something
      with a small spade.
    question: Tap the lead that prepares for that.
    hands: {S: A64.J8532.7.Q963}
    trumps: S
    pick: one
    cards: D7
    mistakes:
      SA: Spades are not broken, so you may not lead one. Besides, this ace can wait.
      S6: &unbroken Spades are not broken, so you may not lead one. Keep it for trumping.
      S4: *unbroken
      H2: You would still have four hearts. You can trump only a suit that you have run out of.
      C3: You would still have three clubs. You can trump only a suit that you have run out of.
    praise: Yes. With your only diamond gone, you can trump the next one.

  - kind: choose
    title: Partner is short
    text: |
      You bid 3, and have won three tricks. Partner bid 3 too, but has won only two. There are two
      tricks left, and you can win this one.
    question: What should you do?
    options:
      - text: Play low, as you have won your three
        reply: The target is six between you, and you have five. If partner cannot win one, your side loses 60.
      - text: Take it from the opponents
        right: yes
        reply: That is your side's sixth trick. It turns a possible loss of 60 into a gain of 60.

  - kind: pick
    title: Which cannot wait?
    text: A new deal. You have just won the first trick, and you are counting on these high cards.
    question: Tap every ace and king that an opponent might trump if you leave it too long.
    hands: {S: AK5.A9763.AK84.}
    trumps: S
    pick: all
    cards: HA DA DK
    mistakes:
      SA: Nothing can beat the A♠. It wins whenever you play it.
      SK: You hold the only card that beats the K♠, so it can wait.
    praise: Yes. Take the red winners first. Your top spades will still be there.

  - kind: play-spades
    title: When spades come first
    text: |
      Spades are broken, so you may lead them. The other players have only <<missing spades>> left,
      and very few diamonds. Think before you lead.
    hands: {N: .32.4.742, E: .QJ.QJ.AQ, S: AK.4.AK.3, W: Q7.AK..K5}
    bids: {N: 1, E: 1, S: 3, W: 1}
    broken: yes
    goal: make
    hint: Can you take away every spade that might trump a diamond?
    line: SA SK DA DK
    mistakes:
      - play: DA DK
        reply: West has no diamonds, and trumps. Your two top spades could have removed both of West's.
      - after: SA
        play: DA DK
        reply: One spade is still out, and West trumps with it. Lead your other top spade first.
    praise: When your top spades can remove all of theirs, lead them first. Then nothing can be trumped.
    otherwise: Lead the A♠ and the K♠, and then your two diamonds.

  - kind: play-spades
    title: On your own
    text: Eight cards each. East has led the Q♥.
    hands: {N: A.65.4.8765, E: .KQJ.65.AKQ, S: 3.A4.AK.432, W: KQ98.7.QJ.9}
    bids: {N: 1, E: 2, S: 3, W: 2}
    leader: E
    played: HQ
    goal: make
    help: none
    hint: You bid 3 for three side winners. Take them while you can.
    line: HA DA DK
    mistakes:
      - play: H4
        reply: West has only one heart, and can trump the next. Your ace had to win now.
      - after: HA
        play: C4 C3 C2
        reply: East wins and leads another club. West throws a diamond, and can then trump one of yours.
      - after: HA DA
        play: C4 C3 C2
        reply: East wins and leads another club. West throws a last diamond, and your other one never wins.
    praise: Three side winners, all taken in time, and partner's A♠ made the fourth.
    otherwise: Win the A♥, and lead the A♦ and the K♦ straight away.

  - kind: read
    title: What you have learned
    text: |
      Make your side's bid first. Partner's tricks count as yours do, so leave partner's winners
      alone, and help out if partner is short.

      Take **side winners** early, before an opponent runs out of the suit and trumps them. Top
      spades can wait. Lead those first only when they will remove the opponents' spades.

      To win with a small spade, lead a short suit, and trump it later.
    hands: {S: A64.AK5.7.J98632}
    trumps: S
