format: 1
id: second-hand
number: 20
unit: Finesses
title: Second hand low, and covering
summary: Defend against finesses. Play low on a small card, and an honour on an honour.
techniques: [second-hand-low, cover-an-honour, second-hand-high]
practice: {techniques: [second-hand-low, cover-an-honour]}
steps:
  - kind: read
    title: No hurry
    text: |
      Now you defend. When East leads, you are **second hand**: the second to play to the trick.

      If the card led is small, usually play **low**. Partner has still to play, and your high cards
      are best kept for capturing theirs. Here, your ace is waiting for East's queen.
    hands: {N: 1095..., E: Q63..., S: AJ8..., W: K74...}
    leader: E
    played: S3

  - kind: play
    title: Second hand low
    text: East is declarer, and leads the 3♠ toward dummy's king. Play low, and wait.
    hands: {N: 1095..., E: Q63..., S: AJ8..., W: K74...}
    layouts: [{N: 965..., E: Q103...}]
    declarer: E
    leader: E
    played: S3
    goal: 2
    help: show
    opponents: [SK]
    line: [S8, {if: SQ, then: [SA], else: [SJ]}]
    mistakes:
      - play: SA
        reply: >-
          Your ace catches only small cards, and now their king and queen both win. Play low, and
          keep the ace for the queen.
      - play: SJ
        reply: >-
          Dummy's king takes your jack, and East has the 10 as well as the queen. Your ace can catch
          only one of them. Play the 8.
    praise: You kept your ace back, and their king and queen made only one trick between them.
    otherwise: Play low first. After that, keep the ace for East's queen, and win other tricks cheaply.

  - kind: play
    title: When dummy leads
    text: This time West is declarer, so dummy is on your right. Dummy leads the 2♥.
    hands: {N: .1096.., E: .752.., S: .K83.., W: .AQJ..}
    declarer: W
    leader: E
    played: H2
    goal: 1
    hint: Declarer plays after you. What happens to your king if declarer has the ace?
    line: H3 H8
    mistakes:
      - play: HK
        reply: >-
          The ace takes your king, and the queen and jack are winners. Play low: a finesse may win
          once, but dummy has no entry to repeat it.
    praise: Declarer could not get back to dummy for a second finesse, so your king won in the end.
    otherwise: Play your small hearts on the first two tricks, and keep the king.

  - kind: read
    title: Cover an honour
    text: |
      It is different when an honour is led. Here dummy, East, leads the queen. If you play low it
      wins, and so does a finesse of the jack.

      So **cover** the queen: put your king on it. The ace takes your king, but declarer has spent
      two honours on one trick.
    hands: {N: ...1086, E: ...Q53, S: ...K74, W: ...AJ2}
    leader: E
    played: CQ

  - kind: pick
    title: What did that gain?
    text: You covered, and West won with the ace. Look at the clubs that are left.
    question: Tap the card that will now win a trick for your side.
    hands: {N: ...1086, E: ...Q53, S: ...K74, W: ...AJ2}
    leader: E
    played: CQ CK CA C6
    pick: one
    cards: C10
    mistakes:
      CJ: The jack will win a trick, but for declarer. Which club is highest after that?
      C7: Partner has two clubs higher than that. Look across the table.
      C8: Partner will play the 8 under the jack. What does that leave?
    praise: Yes. Only the jack can beat it now. Your king has **promoted** partner's 10 to a winner.

  - kind: play
    title: Your turn
    text: West is declarer. Dummy leads the J♦.
    hands: {N: ..1097., E: ..J64., S: ..Q83., W: ..AK5.}
    declarer: W
    leader: E
    played: DJ
    goal: 1
    hint: Is the card led a small one, or an honour? What might partner hold?
    line: DQ
    mistakes:
      - play: D3 D8
        reply: >-
          The jack wins, and the ace and king take the rest. Cover with your queen: declarer must
          spend a top card on it, and partner's 10 is promoted.
    praise: Your queen lost, but it took two of their honours with it. That left partner a winner.
    otherwise: Cover the jack with your queen.

  - kind: play
    title: Look before you cover
    text: >-
      West is declarer, and dummy leads the Q♠. You cover in order to promote a card for your side.
      Look at dummy's other spades.
    hands: {N: 86.98.., E: QJ10.A.., S: K74.4.., W: A5.76..}
    declarer: W
    leader: E
    played: SQ
    goal: 1
    opponents: [S5, SJ]
    hint: Dummy has the jack and the 10. Is there anything for your king to promote?
    line: S4 S7
    mistakes:
      - play: SK
        reply: >-
          Covering promotes only dummy's jack and 10. Play low: if declarer's ace has just one small
          spade beside it, it must fall before your king does.
      - after: S4
        play: SK
        reply: There is still nothing to promote, with the 10 in dummy. Play low once more.
    praise: There was nothing to promote, so you waited. The ace had to fall before your king did.
    otherwise: Keep your king until the ace has gone.

  - kind: play
    title: Read the dummy
    text: East is declarer, and leads the 2♥. Think what dummy will play after you.
    hands: {N: .986.., E: .732.., S: .QJ4.., W: .AK10..}
    declarer: E
    leader: E
    played: H2
    goal: 1
    help: none
    hint: If you play low, which is the cheapest card that wins for dummy?
    line: HJ H4
    mistakes:
      - play: H4
        reply: >-
          Dummy's 10 wins, and the ace and king take the rest. With two touching honours you can
          spare one. Play the jack, to force out a top card.
    praise: Second hand high, for once. One honour forced out a top card, and the other won a trick.
    otherwise: Play one honour to stop dummy's 10 from winning, and keep the other until last.

  - kind: choose
    title: Small card or honour?
    text: West is declarer in no trumps. Early in the deal, dummy leads the 4♦.
    question: Which card do you play?
    hands: {E: ..Q74., S: ..K95.}
    leader: E
    played: D4
    options:
      - text: The K♦
        reply: >-
          Dummy led a small card, so there is nothing to cover. If declarer has the ace, it takes
          your king and dummy's queen becomes a winner.
      - text: The 5♦
        right: yes
        reply: Yes. A small card for a small card, and your king goes on waiting for the queen.

  - kind: play
    title: A whole deal
    text: West is in game in spades, and partner leads the A♥. Your side needs <<to beat S game>> tricks.
    hands:
      N: 73.AKQ9.10982.J84
      E: J1094.853.Q53.A52
      S: 62.1074.K76.Q10976
      W: AKQ85.J62.AJ4.K3
    contract: S game
    played: HA H3
    help: none
    opponents: [HK, HQ, S3, S9, S5, SJ, S8, DQ, DA, DJ, D4]
    hint: When dummy leads, ask whether the card is a small one or an honour.
    line: H4 H7 S2 DK
    mistakes:
      - after: H4 H7 S2
        play: D6 D7
        reply: >-
          The queen wins, and a finesse of the jack follows. Cover with your king. Dummy has no jack
          or 10, so there may be a card to promote in partner's hand.
    praise: The contract is beaten. Your K♦ and partner's 10♦ together were worth a trick.
    otherwise: Your side needs a diamond trick. Keep your king for dummy's queen, and cover when it is led.

  - kind: read
    title: What you have learned
    text: |
      When an opponent leads a small card and you play next, usually play low: **second hand low**.

      When an honour is led, usually **cover** it with a higher one. That may **promote** a lower
      card for you or partner.

      Do not cover when you can see that there is nothing to promote.

      With two touching honours, play one if dummy could otherwise win cheaply.
    hands: {N: ...1086, E: ...Q53, S: ...K74, W: ...AJ2}
