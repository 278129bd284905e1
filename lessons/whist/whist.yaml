format: 1
id: whist
number: 42
unit: Whist
title: Whist
summary: No bidding and no dummy. Work with a partner whose cards you cannot see.
practice:
  game: whist
  techniques: [third-hand-high, return-partners-suit, draw-trumps, give-a-ruff, ruff]
steps:
  - kind: read
    title: Just you and your cards
    text: |
      In Whist, you and North try to win more tricks than East and West. There is no bidding and no
      dummy, so you see only your own cards.

      Follow suit if you can. The highest trump wins a trick, or else the highest card of the suit led.
    hands: {S: K84.A7.Q9632.J105}

  - kind: pick
    title: The turned card
    text: |
      The dealer shows the last card dealt, the **turned card**. Its suit is trumps, and it stays in
      the dealer's hand. The player on the dealer's left leads.

      You dealt, and turned the 6♣.
    question: Tap all your trumps.
    hands: {S: AJ5.K1083.Q74.K62}
    pick: all
    cards: CK C6 C2
    mistakes:
      SA: Spades are nothing special in Whist. The turned card was a club.
    praise: Yes, the turned card too. Everyone knows that you hold that one.

  - kind: choose
    title: Scoring
    text: |
      The side with more tricks scores a point for each trick beyond six. The first side to 5 points
      wins the match.
    question: Your side has 2 points, and now wins nine tricks. Where do you stand?
    options:
      - text: On 4 points
        reply: Count from six, so that the seventh, eighth and ninth tricks all score.
      - text: On 5 points, and you have won
        right: yes
        reply: Nine tricks are three beyond six, and 2 and 3 make 5.
      - text: On 11 points
        reply: The first six tricks score nothing. Only the three beyond them count.

  - kind: pick
    title: Lead from length
    text: |
      Start with a small card of your longest suit, apart from trumps. Its last cards may win when the
      others have run out, and partner learns which suit you like.

      Spades are trumps.
    question: Tap a good first lead.
    hands: {S: 973.A6.K9752.Q84}
    trumps: S
    pick: one
    cards: D5 D2 D7
    mistakes:
      HA: The ace would probably catch only small cards. Keep it to win the lead back later.
      DK: That is the right suit, but the king may just fall to the ace. Lead a small one.
      D9: That is the right suit, but the 9 may be useful later. Lead a smaller one.
      C4: You have only three clubs. Another suit is longer.
    praise: Yes, a small diamond. The custom is the fourth from the top, here the 5♦.

  - kind: play-whist
    title: Third hand high
    text: |
      Four cards each, and clubs are trumps. Partner has led a small heart. You are third to play,
      with only West to come, so play high. Then lead a heart back.
    hands: {N: .A3.4.2, E: .76.A.3, S: .K4.3.4, W: .J9.K.A}
    turned: CA
    played: H3 H6
    goal: 2
    help: show
    line: HK H4
    mistakes:
      - play: H4
        reply: West wins with a mere 9, and your king later falls under partner's ace.
    praise: Your king won one trick, and partner's ace another.
    otherwise: Play the K♥, and lead the 4♥ back to partner.

  - kind: play-whist
    title: What does partner want?
    text: Spades are trumps. Partner led the 4♦, and your ace won. Now it is your lead.
    hands: {N: .65.KQ4., E: .AQ.76.A, S: .K3.AJ.4, W: 9.7.1098.}
    turned: S9
    played: D4 D6 DA D8
    goal: 3
    hint: You cannot see partner's cards, but that first lead was a message.
    line: DJ
    mistakes:
      - play: HK H3 C4
        reply: >-
          East takes over, and West throws diamonds away, ready to trump. Partner asked for diamonds
          by leading them.
    praise: That is **returning partner's suit**. It is usually your best guide when you win a trick.
    otherwise: Lead your other diamond back to partner.

  - kind: play-whist
    title: Five trumps
    text: |
      Hearts are trumps, and you have <<length S hearts>>. With so many, lead them until the
      opponents have none left. That is **drawing trumps**, and it makes your other winners safe.
    hands: {N: 32.2.632.2, E: QJ.96.K.QJ, S: .AKQ54..AK, W: AK.J87.54.}
    turned: H9
    goal: 7
    hint: The other players have <<missing hearts>> trumps. Lead from the top, and count them as they fall.
    line: HA HK HQ
    mistakes:
      - play: CA CK
        reply: West has no clubs, and trumps. Draw their trumps first.
      - play: H5 H4
        reply: That gives a trick to one of their trumps. Lead your high ones first.
      - after: HA HK
        play: CA CK
        reply: The J♥ has not appeared yet, and West trumps with it. Lead one more trump.
    praise: Three leads drew all their trumps, and you still had two of your own.
    otherwise: Lead the A♥, K♥ and Q♥. After that, all your cards are winners.

  - kind: play-whist
    title: Watch partner's cards
    text: Diamonds are trumps, and you have none. You led the A♣, and it won. Look at the trick before you lead again.
    hands: {N: 43.32.5., E: A..AK.J10, S: 5.4..A43, W: K.AK..KQ}
    turned: DA
    played: CA CQ H2 CT
    goal: 2
    hint: Partner did not follow suit. What could partner do to another club?
    line: C3
    mistakes:
      - play: S5 H4
        reply: They win, and East can draw partner's trump. Partner had no clubs, and could have trumped one.
    praise: Partner had no clubs, so your small one let partner trump. That is called giving a **ruff**.
    otherwise: Lead another club, for partner to trump.

  - kind: play-whist
    title: On your own
    text: Eight cards each, and diamonds are trumps. Partner has led the 3♠. Can your side win every trick?
    hands: {N: AQ53.3.2.32, E: 1098.QJ.7.AJ, S: K4..AKQ65.5, W: J.AK.J98.KQ}
    turned: D8
    played: S3 S8
    goal: 8
    help: none
    hint: Win this trick. Partner's suit will be safe to return once nobody can trump it.
    line: SK DA DK DQ
    mistakes:
      - play: S4
        reply: West wins with the jack. In third seat, play high.
      - after: SK
        play: S4
        reply: That is the right suit, but too soon, for West trumps it. With five trumps, draw theirs first.
      - after: SK
        play: C5
        reply: The opponents win that. Draw their trumps, and then return partner's suit.
    praise: Third hand high, trumps drawn, and partner's suit returned. That is good Whist.
    otherwise: Win the K♠, and lead the A♦, K♦ and Q♦. Then lead a spade, and throw your club on partner's winner.

  - kind: read
    title: What you have learned
    text: |
      In Whist the dealer's **turned card** sets trumps. Each trick beyond six scores a point, and the
      first side to 5 wins.

      Lead from your longest suit. When partner leads low, play high, and **return partner's suit**
      when you can. If partner has run out of a suit, lead it for partner to trump.

      With five trumps or more, lead them, to **draw** the opponents' trumps.
    hands: {S: 973.A6.K9752.Q84}
    trumps: S
