format: 1
id: defenders-discards
number: 23
unit: The whole deal
title: What to throw away in defence
summary: When you cannot follow suit, keep your winners and the small cards that protect them.
techniques: [keep-a-guard, keep-winners]
practice: {techniques: [keep-a-guard]}
steps:
  - kind: read
    title: Small cards have jobs
    text: |
      When you cannot follow suit, your lowest card is not always the one to throw.

      A king needs one small card beside it, to play under the ace. That card is its **guard**. A
      queen needs two guards, to outlast the ace and king. A jack needs three.
    hands: {S: K4.Q73.J652.}

  - kind: play
    title: Keep the guard
    text: >-
      West is declarer in no trumps, and dummy leads the A♠. Your 4♥ guards the king, so throw the
      club.
    hands: {N: .98..10, E: A.AQ.., S: .K4..7, W: 3.65..}
    declarer: W
    leader: E
    played: SA
    goal: 1
    help: show
    opponents: [HA]
    line: C7 H4
    mistakes:
      - play: H4
        reply: Now your king is alone, and falls under dummy's ace. Keep the 4♥, and throw the club.
      - play: HK
        reply: The king was your one hope of a trick. Keep it with its guard, and throw the club.
    praise: With the 4♥ to play under the ace, your king was safe.
    otherwise: Throw the club. Then play the 4♥ on the ace, and the king on the queen.

  - kind: pick
    title: Which are the guards?
    text: You will soon have to discard from this hand.
    question: Tap every small card that is guarding an honour.
    hands: {S: .Q73.K5.862}
    pick: all
    cards: H7 H3 D5
    mistakes:
      HQ: That is the honour itself. Tap the small cards that protect it.
      DK: That is the honour itself. Tap the small cards that protect it.
      C8: There is no honour in your clubs for it to guard.
      C6: There is no honour in your clubs for it to guard.
      C2: There is no honour in your clubs for it to guard.
    praise: Two for the queen, and one for the king. The clubs are the cards to spare.

  - kind: play
    title: High card or low?
    text: East is declarer in no trumps, and leads the A♥. Look at dummy, on your left.
    hands: {N: .9.92.Q, E: .A.864., S: ..Q73.J, W: .2.AK5.}
    declarer: E
    leader: E
    played: HA
    goal: 1
    hint: How many diamonds do you need, to outlast dummy's ace and king?
    line: CJ D3
    mistakes:
      - play: D3 D7
        reply: >-
          With only one guard, your queen falls under the ace and king. The J♣ looks grander, but
          the Q♣ is still out, so it is the card to spare.
      - play: DQ
        reply: With two guards, the queen would have won the third diamond. Throw the J♣.
    praise: Two little diamonds were worth more than a jack, because they guarded the queen.
    otherwise: Throw the J♣, and keep your queen until the ace and king have gone.

  - kind: number
    title: Match dummy's length
    text: >-
      Even small cards can stop a suit. Dummy, on your right, has the three top diamonds and a
      little one. You do not want that little one to win.
    question: How many diamonds must you keep?
    hands: {E: ..AKQ2., S: ..97653.}
    count: length E diamonds
    mistakes:
      0: Then nothing of yours can beat the 2♦. You need a diamond left when it is led.
      1: That goes under the ace. You need one left after the ace, king and queen.
      2: Those go under the ace and king. You need one left after the queen too.
      3: Those go under the ace, king and queen, and then the 2♦ wins.
      5: That would do, but you can spare one. Count dummy's diamonds.
    praise: Keep as many as dummy has, and your last one beats the 2♦.

  - kind: play
    title: Keep your winners
    text: >-
      East is declarer in no trumps, and leads the A♣. You are the only player with hearts left, and
      you need three tricks.
    hands: {N: K8..6.9, E: ..KQJ.A, S: Q.63.A., W: A..54.2}
    declarer: E
    leader: E
    played: CA
    goal: 3
    hint: If you win a trick with the A♦, what will you lead next?
    line: SQ
    mistakes:
      - play: H3 H6
        reply: >-
          That little heart was a winner: nobody else has one, and the A♦ is your entry. Throw the
          Q♠, which would only lose to dummy's ace.
      - play: DA
        reply: The A♦ was a winner, and the entry to two more. Throw the Q♠.
    praise: Your A♦ won the lead, and two tiny hearts took a trick each.
    otherwise: Throw the Q♠. Win the A♦, and cash your hearts.

  - kind: pick
    title: Something must go
    text: >-
      West is declarer in no trumps, and leads a club. You have none, and there is an honour in each
      of your suits. Dummy is on your right.
    question: Tap a card that you can safely throw.
    hands: {E: AK5.AKQ.A.4, S: Q73.J65.K4.}
    pick: one
    cards: H5 H6 HJ
    mistakes:
      S3: Your queen needs both guards, to outlast dummy's ace and king.
      S7: Your queen needs both guards, to outlast dummy's ace and king.
      SQ: With two guards, the queen can outlast dummy's ace and king. Keep it.
      D4: That leaves your king alone, to fall under dummy's ace.
      DK: With its guard, the king can outlast dummy's ace. Keep it.
    praise: Yes. Your jack falls under the ace, king and queen anyway, so your hearts guard nothing.

  - kind: play
    title: A hard goodbye
    text: West is declarer in no trumps, and dummy leads the A♦. You need just one trick.
    hands: {N: K...1092, E: ..A.AKJ, S: A...Q85, W: ..3.764}
    declarer: W
    leader: E
    played: DA
    goal: 1
    help: none
    opponents: [CA, CK]
    hint: Look at dummy's cards. Which suit will be led to the last three tricks?
    line: SA C5 C8
    mistakes:
      - play: C5 C8 CQ
        reply: >-
          Now all three of dummy's clubs win, and nobody ever leads a spade. A winner is no use if
          you cannot reach it. Throw the A♠, and keep the queen guarded.
    praise: It takes nerve to throw an ace. But only clubs were going to be led.
    otherwise: Throw the A♠, and keep your queen until the A♣ and K♣ have gone.

  - kind: play
    title: A whole deal
    text: >-
      West is in game in no trumps, and partner leads the A♠. Your side needs <<to beat NT game>>
      tricks. You have not a single point, yet the result is in your hands.
    hands:
      N: AKQJ.QJ3.J108.J98
      E: 1073.1072.AKQ4.Q32
      S: 62.986.6532.7654
      W: 9854.AK54.97.AK10
    contract: NT game
    played: SA S3
    help: none
    opponents: [SK, SQ, SJ, H2, HQ, HA, DA, DK, DQ, D7, D4]
    hint: Which is dummy's longest suit? How many of that suit have you?
    line: S2 C4 C5
    mistakes:
      - after: S2
        play: D2 D3 D5 D6
        reply: &length >-
          Now dummy's ace, king and queen draw all the diamonds, and the 4♦ is declarer's ninth
          trick. Keep as many diamonds as dummy has, and throw something else.
      - after: S2 S6 any
        play: D2 D3 D5 D6
        reply: *length
    praise: The contract is beaten. Your little diamonds were all that stood in the way of dummy's 4♦.
    otherwise: >-
      Only you can stop dummy's fourth diamond. Keep all your diamonds, and save the 5♦ or 6♦ to
      beat the 4♦.

  - kind: read
    title: What you have learned
    text: |
      Before you discard, look at dummy, and ask what job each of your cards has.

      Keep the **guards** for your honours: one for a king, two for a queen, three for a jack.

      Keep as many cards as dummy has in a long suit, if your last one can beat dummy's last one.

      Keep your winners, so long as you can hope to cash them. Throw the cards that have no job.
    hands: {S: K4.Q73.J652.}
