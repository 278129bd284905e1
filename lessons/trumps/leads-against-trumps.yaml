format: 1
id: leads-against-trumps
number: 16
unit: Trumps
title: Leads against trumps, and giving a ruff
summary: Defend a trump contract, and make your side's small trumps count.
techniques: [lead-a-singleton, lead-a-short-suit, give-a-ruff, passive-lead, lead-trumps, force-a-ruff]
practice: {techniques: [give-a-ruff, lead-a-singleton, top-of-a-sequence], trumps: yes}
steps:
  - kind: read
    title: A different kind of lead
    text: |
      Against no trumps, you lead your long suit. When there are trumps, declarer will probably
      ruff your small cards, so look for quicker tricks.

      The top of a sequence is still a fine lead, and now two touching honours are enough. From
      these, lead the Q♦.
    hands:
      S: ..QJ63.
    trumps: spades

  - kind: pick
    title: Your lead
    text: East is declarer, and hearts are trumps.
    question: Tap the card that you lead.
    hands:
      S: J8642.73.952.KQ7
    trumps: hearts
    pick: lead
    cards: CK
    mistakes:
      SJ: &step2-sj >-
        Spades would be your suit against no trumps. Here declarer would probably ruff them before
        the small ones could win. Look for touching honours.
      S8: *step2-sj
      S6: *step2-sj
      S4: *step2-sj
      S2: *step2-sj
      CQ: The right suit. Lead the top card, which tells partner that you have the next one down.
      C7: That could let declarer win cheaply with the jack. Lead the top of your touching honours.
      D9: &step2-d9 That risks little, but it builds no trick for you. Look for touching honours.
      D5: *step2-d9
      D2: *step2-d9
      H7: &step2-h7 That helps declarer to draw trumps. Look for touching honours.
      H3: *step2-h7
    praise: If the ace takes your king, your queen becomes the highest club.

  - kind: pick
    title: Nothing to attack with
    text: |
      Against trumps, do not lead low from a suit headed by the ace. Declarer may win with a
      singleton king, and ruff your ace later.

      With no good lead, make a **passive** one, from a suit with no honour to lose. Clubs are
      trumps.
    question: Tap the card that you lead.
    hands:
      S: KJ5.A9642.873.Q6
    trumps: clubs
    pick: one
    cards: D8 D7 D3
    mistakes:
      H9: &step3-h9 >-
        That is low from an ace. If declarer wins this trick, your ace may never win one.
      H6: *step3-h9
      H4: *step3-h9
      H2: *step3-h9
      HA: Your ace would catch only small cards, and might set up their king. Keep it for now.
      SK: &step3-sk >-
        Your king and jack do not touch. Leading this suit may give a trick to declarer's ace and
        queen.
      SJ: *step3-sk
      S5: *step3-sk
      CQ: &step3-cq Your Q♣ may win a trick if you leave trumps alone. Which suit has no honour?
      C6: *step3-cq
    praise: A diamond puts none of your honours at risk. Let declarer open up the other suits.

  - kind: play
    title: Lead a singleton
    text: |
      Defenders can ruff too. Diamonds are trumps, and your 3♦ is no use unless it ruffs something.

      Lead your singleton spade. If partner can win and lead one back, you will have none left.
    hands:
      N: A5...65
      E: J4..AK.
      S: 7..3.98
      W: KQ...AK
    trumps: diamonds
    declarer: E
    goal: 2
    help: show
    line: S7 D3
    mistakes:
      - play: C9 C8
        reply: Dummy wins, and your chance of a ruff has gone. Lead the singleton at once.
      - play: D3
        reply: That was your only trump, so now you have nothing to ruff with.
      - after: S7
        play: C9 C8
        reply: Partner led a spade so that you could ruff it. Play the 3♦.
    praise: Partner had the ace, and **gave you a ruff**. It will not always work, but it often can.
    otherwise: Lead the 7♠, and ruff when partner leads a spade back.

  - kind: play
    title: Return the favour
    text: Spades are trumps. Your A♥ has won a trick. Look at the card that partner played to it.
    hands:
      N: 3..54.2
      E: .QJ.AK.
      S: .A84.7.
      W: AK.K6..
    trumps: spades
    declarer: W
    played: HA H6 C2 HJ
    goal: 2
    hint: Partner did not follow suit. What could partner do if you led that suit again?
    line: H4
    mistakes:
      - play: D7
        reply: >-
          Your singleton is no use, as you have no trump. Partner threw a club on your A♥, so has no
          hearts, and could have ruffed one.
    praise: Partner had no hearts, so even your small heart brought in a trick.
    otherwise: Partner has no hearts. Lead one, for partner to ruff.

  - kind: pick
    title: A new deal
    text: East is declarer, and spades are trumps.
    question: Tap the card that you lead.
    hands:
      S: 862.4.A9753.Q852
    trumps: spades
    pick: lead
    cards: H4
    mistakes:
      D9: &step6-d9 Against trumps, do not lead low from an ace. It may be ruffed later.
      D7: *step6-d9
      D5: *step6-d9
      D3: *step6-d9
      DA: That may set up declarer's king. How might one of your small trumps win a trick?
      CQ: &step6-cq That might do, with nothing better. But how might a small trump win a trick?
      C8: *step6-cq
      C5: *step6-cq
      C2: *step6-cq
      S8: &step6-s8 That helps declarer to draw your trumps. Could you ruff with one instead?
      S6: *step6-s8
      S2: *step6-s8
    praise: A singleton, with small trumps to ruff with, is one of the best leads.

  - kind: play
    title: Spoil their ruff
    text: |
      Hearts are trumps. You know from your own play what declarer likes to do with a void in dummy.
      Can you prevent it?
    hands:
      N: ..AK.8
      E: .AK..5
      S: .4.7.A
      W: .9.43.
    trumps: hearts
    declarer: E
    goal: 1
    hint: Dummy has no clubs, and just one trump. How could you remove it?
    line: H4 D7
    mistakes:
      - play: CA
        reply: Dummy has no clubs, and ruffs your ace. Lead a trump first, to take that 9♥ away.
      - play: D7
        reply: >-
          Declarer ruffs that, and then ruffs a club in dummy. Lead a trump, to take that 9♥ away.
    praise: When dummy is ready to ruff, a trump lead can save your side's winners.
    otherwise: Lead your trump, so that dummy cannot ruff a club. Then hold on to the A♣.

  - kind: play
    title: Wear down their trumps
    text: |
      Spades are trumps. West, the declarer, has two left, like you, and threw a club on your A♦.

      Leading a suit that declarer must ruff is called **forcing**. It costs declarer a trump, while
      you keep yours.
    hands:
      N: .54.65.54
      E: .32.432.3
      S: 65..AKQ.7
      W: AK.AK..A6
    trumps: spades
    declarer: W
    played: DA C6 D5 D2
    goal: 3
    hint: If West had to ruff once, who would have more trumps?
    line: DK
    mistakes:
      - play: C7
        reply: West wins, draws both your trumps and takes the rest. Make West ruff a diamond.
      - play: S6 S5
        reply: That does West's work, and both your trumps are drawn. Make West ruff a diamond.
    praise: West could not both stop your diamonds and keep enough trumps to draw yours.
    otherwise: Lead a diamond to make West ruff. When you cannot follow suit, ruff in your turn.

  - kind: play
    title: A whole deal
    text: |
      West is in game in hearts, so you need <<to beat H game>> tricks. Partner leads the 3♦. Why
      might partner choose dummy's best suit?
    hands:
      N: Q10952.643.3.J1094
      E: J84.Q107.KQJ10.K73
      S: 763.A2.A9754.862
      W: AK.KJ985.862.AQ5
    contract: H game
    played: D3 DT
    help: none
    hint: The lead may well be a singleton. Your ace of trumps can win you the lead a second time.
    opponents: CJ H5 H7
    line: DA D4 C2 HA D5
    mistakes:
      - play: D9 D7 D5 D4
        reply: >-
          Dummy wins, and there is no longer time for two ruffs. Partner's lead was a singleton:
          take your ace, and lead a diamond back.
      - after: DA
        play: HA
        reply: >-
          Now partner can ruff only once. Give the ruff first, and keep the A♥ as your entry to give
          another.
      - after: DA
        play: S7 S6 S3 H2 C8 C6 C2
        reply: >-
          Partner's 3♦ was a singleton, and partner was waiting to ruff a diamond. Now there is time
          for only one ruff, and you need two.
      - after: DA any any
        play: H2
        reply: >-
          The next trump lead takes partner's last one. Win your ace at once, while partner can
          still ruff.
      - after: DA any any HA
        play: S7 S6 S3 H2 C8 C6
        reply: Declarer wins the rest. Partner had another trump, and could have ruffed again.
    praise: Two aces and two ruffs. Your side beat a game with only <<points NS>> points.
    otherwise: Win the A♦ and give partner a ruff. Win the first trump trick, and give another.

  - kind: read
    title: What you have learned
    text: |
      Against trumps, lead the top of two touching honours, or a singleton if you have small trumps
      to ruff with. Do not lead low from an ace.

      With nothing better, make a **passive** lead, from a suit with no honour.

      When partner has run out of a suit but may still have trumps, lead it, to **give a ruff**.

      Lead trumps to stop ruffs in dummy. When you have as many trumps as declarer, **force**
      declarer to ruff.
    hands:
      S: 862.4..KQ7
    trumps: spades
