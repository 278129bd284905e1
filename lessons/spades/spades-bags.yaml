format: 1
id: spades-bags
number: 38
unit: Spades
title: Bags
summary: Bid all your tricks, and lose the ones that you do not need.
techniques: [avoid-bags]
practice: {game: spades, techniques: [avoid-bags]}
steps:
  - kind: number
    title: A point with a sting
    text: |
      Every trick beyond your side's bid is a **bag**. It scores 1, where a trick that you bid scores
      10. Bags are carried from deal to deal, and every tenth one costs 100.
    question: Your side has no bags yet. It bids 4 and wins seven tricks. What does it score?
    count: spades score 4 7
    mistakes:
      70: That is the score for bidding all seven. You bid four, so three are bags.
      40: Add 1 for each bag.
    praise: Bidding all seven would have scored <<spades score 7 7>>, with no bags.

  - kind: choose
    title: The tenth bag
    text: Your side has 208 points and eight bags. Now it bids 5 and wins eight tricks.
    question: Where do you stand?
    options:
      - text: 261 points, and eleven bags
        reply: The deal does score 53. But you have reached ten bags, and that costs 100.
      - text: 161 points, and no bags
        reply: The points are right. But the penalty clears only ten bags, and you had eleven.
      - text: 161 points, and one bag
        right: yes
        reply: You gain 53 and lose 100. Ten bags are cleared, and the eleventh is carried on.

  - kind: choose
    title: What bags are telling you
    text: Your side has made every bid in this match, but keeps paying for bags.
    question: What should you change?
    options:
      - text: Bid more
        right: yes
        reply: Bags punish bidding too little. Each of those tricks could have scored 10.
      - text: Bid less
        reply: A lower bid turns even more of your tricks into bags. Bags punish bidding too little.
      - text: Nothing, as each bag scores a point
        reply: Ten bags bring in 10 and cost 100. In the long run, each one loses you 9.

  - kind: bid-spades
    title: The best cure
    text: Partner has bid 3 and East 2. Count your tricks, suit by suit.
    hands: {S: AK84.A73.K86.952}
    bids: {N: 3, E: 2}
    mistakes:
      2: &timid >-
        That feels safe, but these cards will win tricks whether you bid them or not. Count the K♠
        and the fourth spade, as well as the aces.
      3: *timid

  - kind: play-spades
    title: Lose on purpose
    text: |
      The opponents have made their bid. Your side needs two tricks, and your top spades are certain
      to win them. Any other trick is a bag.

      So let East's J♥ win, and throw your king away when you can.
    hands: {N: .2.32.632, E: .J.AK.J74, S: AK.K4..85, W: .9.Q.AK109}
    bids: {N: 1, E: 1, S: 1, W: 1}
    leader: W
    played: CA C3 C4 C5 CK C6 C7 C8 H9 H2 HJ
    goal: make
    most_bags: 0
    help: show
    line: H4 HK
    mistakes:
      - play: HK
        reply: The king wins, and your two spades must win as well. That is one trick too many.
      - after: H4
        play: SA SK
        reply: Now you have the lead, and your K♥ will win a trick too. You could have thrown it away.
    praise: Two bid and two won. You never have to trump, so you were free to throw the king away.
    otherwise: Play the 4♥. Then throw the K♥ on East's next lead.

  - kind: play-spades
    title: Which loser?
    text: Again they have their tricks, and your spades will win yours. West has led the K♣, and both your clubs lose to it.
    hands: {N: .763.2.42, E: .J85.A.87, S: AK.94..Q3, W: 54.AK..K6}
    bids: {N: 1, E: 1, S: 1, W: 1}
    leader: W
    played: HA H6 H5 H4 HK H7 H8 H9 CK C2 C7
    goal: make
    most_bags: 0
    hint: Which club would you rather be holding when the suit is led again?
    line: CQ
    mistakes:
      - play: C3
        reply: West leads another club, and your queen has to win it. It could have gone under the king.
    praise: When you want no more tricks, play the highest card that still loses.
    otherwise: Drop the Q♣ under the king, and keep the 3♣.

  - kind: play-spades
    title: Count before you lose one
    text: West has led the 8♦, and you play last. How many tricks can your side be sure of?
    hands: {N: .32.32., E: .AK.J.A, S: A.4.Q4., W: 9.Q.K8.}
    bids: {N: 1, E: 1, S: 1, W: 1}
    leader: W
    played: D8 D2 DJ
    goal: make
    most_bags: 0
    hint: Your side needs two tricks, and the A♠ is only one.
    line: DQ
    mistakes:
      - play: D4
        reply: >-
          Your side needed that trick, and the queen gets no second chance. Lose tricks on purpose
          only when the bid is safe.
    praise: The bid comes first. Failing costs far more than a bag would.
    otherwise: Win with the Q♦. The A♠ is your second trick.

  - kind: pick
    title: Give the lead away
    text: Your side has made its bid, and so have the opponents. It is your lead, and you want no more tricks.
    question: Tap the lead that is most likely to lose.
    hands: {S: .A9.K10.2}
    trumps: S
    pick: one
    cards: C2
    mistakes:
      HA: The ace wins unless somebody trumps it. Try to throw it away later instead.
      DK: Only the ace or a spade can beat the king. You have a much surer loser.
      H9: The 9♥ may lose, but the others will play under it if they can. You have a lower card.
      DT: The 10♦ may lose, but the others will play under it if they can. You have a lower card.
    praise: Yes. And with no clubs left, you can throw a high card if the suit is led again.

  - kind: play-spades
    title: On your own
    text: |
      Six tricks are left, and the opponents have made their bid. Your side has nine bags, so one more
      would cost 100. West has led the A♦.
    hands: {N: .32.42.5432, E: 43.9.96.Q76, S: AK.J4.K3.108, W: .876.A5.AK9}
    bids: {N: 1, E: 1, S: 1, W: 1}
    score: {NS: 259, EW: 240}
    bags: {NS: 9}
    leader: W
    played: CA C4 C6 C8 CK C5 C7 CT DA D2 D6
    goal: make
    most_bags: 0
    help: none
    hint: Your spades will make the bid. Get rid of your high red cards whenever they cannot win.
    line: DK H4
    mistakes:
      - play: D3
        reply: That keeps the K♦, now the highest diamond. It could have gone safely under the ace.
      - after: DK
        play: HJ
        reply: The jack wins, and your two spades must win as well. That makes the tenth bag.
    praise: Your bid exactly, and the tenth bag must wait for another day.
    otherwise: Drop the K♦ under the ace, play low on a heart, and throw the J♥ away on a club.

  - kind: read
    title: What you have learned
    text: |
      A **bag** is a trick beyond your side's bid. It scores 1, but every tenth costs 100. Bags
      punish bidding too little, so bid all the tricks that you count.

      Make sure of your bid first. Then lose tricks on purpose: play the highest card that still
      loses, throw high cards away instead of trumping, and lead low.

      A bag is still worth taking if it makes the opponents' bid fail.
    trumps: S
    leader: W
    played: CK C2 C7 CQ
