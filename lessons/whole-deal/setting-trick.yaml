format: 1
id: setting-trick
number: 24
unit: The whole deal
title: Taking the setting trick
summary: Know how many tricks beat the contract, and take them when they are there.
techniques: [take-the-setting-trick, take-a-winner]
practice: {techniques: [take-the-setting-trick]}
steps:
  - kind: read
    title: Defenders have a target too
    text: |
      Game in no trumps needs <<needed NT game>> tricks, so declarer can afford to lose four. Your
      side's fifth trick beats the contract, or **sets** it. That is the **setting trick**.

      Work out your target before the first card. When you can reach it for certain, forget every
      other rule and do so.
    hands: {S: KQJ109..A.}

  - kind: choose
    title: What is your target?
    text: East is declarer, in game in hearts. That needs <<needed H game>> of the thirteen tricks.
    question: How many tricks must your side win to set it?
    options:
      - text: Three
        reply: That leaves declarer ten, which is just enough. You need one more.
      - text: Four
        right: yes
        reply: Yes. That leaves declarer only nine.
      - text: Five
        reply: That is the target against game in no trumps. Here declarer needs more, so you need fewer.

  - kind: play
    title: Take it
    text: >-
      Spades are trumps, and you need one more trick. Declarer leads the 4♦. This is no time for
      second hand low: play your ace.
    hands: {N: ..QJ8., E: 98..4., S: ..A95., W: ..K72.}
    trumps: S
    declarer: E
    leader: E
    played: D4
    goal: 1
    help: show
    line: DA
    mistakes:
      - play: D5 D9
        reply: >-
          Dummy's king wins, and that was declarer's last diamond. Your ace will be ruffed. When one
          trick is all you need, take it.
    praise: That sets the contract. Declarer had no more diamonds, so it was now or never.
    otherwise: Play the A♦ at once.

  - kind: play
    title: Your lead
    text: Hearts are trumps, and East is declarer. You need one more trick.
    hands: {N: J..9.9, E: .A.2.K, S: 9..5.A, W: ..AK.8}
    trumps: H
    declarer: E
    goal: 1
    hint: If you let declarer in, what might be thrown on dummy's diamonds?
    line: CA
    mistakes:
      - play: D5
        reply: >-
          Dummy wins two diamonds, and declarer throws the K♣ on the second. Your ace never wins.
          Cash it while you can.
      - play: S9
        reply: >-
          Declarer ruffs, goes to dummy's diamonds, and throws the K♣ on the second. Your ace never
          wins. Cash it while you can.
    praise: Just in time. Declarer's club was about to be thrown on dummy's diamonds.
    otherwise: Cash the A♣ before declarer can discard a club.

  - kind: number
    title: Will it be ruffed?
    text: >-
      Spades are trumps, and dummy is on your left. You have cashed the A♥ and K♥, and everyone
      followed suit both times. Before you try the queen, count.
    question: How many hearts do partner and declarer still have between them?
    hands: {S: .AKQ74.., W: .J852..}
    trumps: S
    played: HA H2 H3 H6 HK H5 H9 H10
    count: missing hearts
    mistakes:
      4: They began with four between them, but each has played two.
      2: Eight hearts have been played. Add the ones that you can still see, in your hand and dummy's.
      5: Those are the hearts in your hand and dummy's. With eight played, how many does that leave?
    praise: So declarer can ruff your queen, though it is the highest heart left.

  - kind: play
    title: Which winner?
    text: Later in that deal, you are on lead again. Spades are trumps, and you need one more trick.
    hands: {N: ..876.98, E: 987..K.2, S: .Q74.A.5, W: .J8.9.AK}
    trumps: S
    declarer: E
    goal: 1
    hint: You have the highest card in two suits. In which might declarer still have to follow?
    line: DA
    mistakes:
      - play: HQ H7 H4
        reply: >-
          Declarer has no hearts, and ruffs. Then the K♦ is thrown on dummy's clubs. Cash the winner
          in the suit that declarer may still hold.
      - play: C5
        reply: Dummy wins two clubs, and declarer throws the K♦ on the second. Cash your A♦ first.
    praise: You counted the hearts, and cashed the only winner that stood a chance.
    otherwise: A heart will be ruffed. Cash the A♦.

  - kind: play
    title: Count again
    text: There are no trumps, and East is declarer. East leads the 3♣, and you need two more tricks.
    hands: {N: ...J98, E: ...K63, S: ...A105, W: ...Q74}
    layouts: [{N: ...J86, E: ...K93}]
    declarer: E
    leader: E
    played: C3
    goal: 2
    help: none
    opponents: [CQ]
    hint: Would your ace be the setting trick? If not, where is the other one coming from?
    line: [C5, {if: CK, then: [CA], else: [C10]}]
    mistakes:
      - play: CA
        reply: >-
          That is one trick, but you need two, and now their king and queen both win. The ace was
          not the setting trick, so second hand low still applies.
      - play: C10
        reply: >-
          Dummy's queen takes your 10, and declarer's king and 9 are now worth a trick. Play the 5,
          and keep both your high cards.
    praise: One trick was not enough, so you were right to wait. Your target tells you when to hurry.
    otherwise: Play the 5♣ first. Keep the ace for declarer's king, and win other tricks cheaply.

  - kind: play
    title: All in a row
    text: >-
      There are no trumps, and West is declarer. Dummy leads the 4♥. You need three more tricks, and
      nobody else has a spade.
    hands: {N: .QJ.98., E: .74.AK., S: 98.A5.., W: .K6.32.}
    declarer: W
    leader: E
    played: H4
    goal: 3
    help: none
    hint: Count the tricks that you could take, starting now.
    line: HA S9 S8
    mistakes:
      - play: H5
        reply: >-
          Declarer wins with the king and cashes dummy's diamonds. Your ace and two spades were
          three certain tricks, so take them.
      - after: HA
        play: H5
        reply: That gives the lead away. Your two spades are winners, and they are all that you need.
    praise: The ace was not the setting trick itself, but it gave you the lead to cash the rest.
    otherwise: Win with the A♥, and cash both spades.

  - kind: choose
    title: Keep the tally
    text: >-
      West is in game in clubs, which needs <<needed C game>> tricks. Your side has won two, and you
      are on lead with the ace of trumps.
    question: Are you sure to set the contract?
    hands: {S: 85.J7..A}
    trumps: C
    options:
      - text: Yes, but only if I lead the ace now
        reply: There is no hurry with this one. Can anything ever beat the ace of trumps?
      - text: Yes, whenever I play the ace
        right: yes
        reply: Yes. Three tricks leave declarer only ten, and nothing can beat the ace of trumps.
      - text: No, I need one more as well
        reply: Four is the target against game in hearts or spades. Three tricks leave declarer how many?
      - text: No, the ace might be ruffed
        reply: Other aces can be ruffed, but this one is the highest trump. It always wins.

  - kind: play
    title: A whole deal
    text: East is in game in no trumps, and you have led the K♠. Work out your target, and keep count.
    hands:
      N: 52.10962.QJ108.1087
      E: A73.AK4.752.AQ42
      S: KQJ109.J85.A93.96
      W: 864.Q73.K64.KJ53
    contract: NT game
    played: SK
    help: none
    opponents: [SA, D2]
    hint: You need <<to beat NT game>> tricks. Once the A♠ has gone, how many can you see in your own hand?
    line: DA SQ SJ S10 S9
    mistakes:
      - play: D3 D9
        reply: >-
          Dummy's king wins, and declarer has eight other tricks ready. Your A♦ and four spades were
          five certain tricks. Take them.
      - after: DA
        play: H5 H8 HJ D3 D9 C6 C9
        reply: That hands the lead back, and declarer takes nine tricks. Your four spades are all winners.
    praise: The A♦ and four spades make five. You saw your target, and took it.
    otherwise: Take the A♦ at your first chance, and cash all four spades.

  - kind: read
    title: What you have learned
    text: |
      The **setting trick** is the one that beats the contract. You need <<to beat NT game>> tricks
      against game in no trumps, <<to beat H game>> against game in ♥ or ♠, <<to beat C game>>
      against game in ♣ or ♦, and <<to beat NT part-score>> against a part-score.

      When you can take enough, take them at once. A winner that waits may be ruffed, or never reached.

      Count a suit before you trust its highest card.

      When you cannot yet take enough, be patient, and think where the rest can come from.
    hands: {S: QJ109..A.}
