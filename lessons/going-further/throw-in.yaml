format: 1
id: throw-in
number: 34
unit: Going further
title: Making them lead
summary: Lose a trick on purpose, when a defender's next lead must help you.
techniques: [throw-in]
practice: {techniques: [throw-in]}
steps:
  - kind: read
    title: Better to play last
    text: |
      If you lead a diamond here, only your ace wins. If West leads one, you play last, and both
      the ace and the queen win.

      So give West the lead with your spade, which is a loser anyway. West then has nothing but
      diamonds. To lose a trick for this reason is a **throw-in**.
    hands:
      N: 2..43.
      E: ..762.
      S: 3..AQ.
      W: A..K5.

  - kind: play
    title: Hand over the lead
    text: |
      There are no trumps. East ran out of spades earlier, so West has both of the missing ones.
      Take your spade winner, and then give West the next spade.
    hands:
      N: 32..43.
      E: ..8762.
      S: A4..AQ.
      W: KQ..K5.
    goal: 3
    help: show
    line: SA any S4
    mistakes:
      - play: DA DQ
        reply: &led-it >-
          When you lead diamonds yourself, the queen loses to the king. Make West lead them.
      - after: SA any
        play: DA DQ
        reply: *led-it
    praise: West had to lead a diamond, and you played last with the ace and queen.
    otherwise: Take the A♠, and lead the 4♠. Then beat whichever diamond is played.

  - kind: choose
    title: Which defender?
    text: You are South, with no trumps, and you hope to win a trick with the K♥.
    question: Whose heart lead makes sure of it?
    hands:
      N: .32..
      S: .K4..
    options:
      - text: West's
        right: yes
        reply: Right, you then play last. If the ace is played, keep the king. If not, win with it.
      - text: East's
        reply: Then you play second, and West plays after you. If West has the ace, it can capture your king.

  - kind: play
    title: Take away the safe card
    text: |
      West has the A♠, and East has no spades. A throw-in works only if West has nothing safe to
      lead afterwards. There are no trumps.
    hands:
      N: 2.2.43.
      E: .54.76.
      S: 4.A.AQ.
      W: A.K.K5.
    goal: 3
    hint: If West won a spade now, which suit could West lead without helping you?
    line: HA S4
    mistakes:
      - play: S4
        reply: >-
          Too soon. West can lead a heart to your ace, and then you must lead diamonds yourself.
          Take the A♥ first.
      - after: HA
        play: DA DQ
        reply: West has no heart left, so this was the moment to give up the spade.
    praise: The A♥ took West's last safe card. After that, West could only lead a diamond.
    otherwise: Take the A♥, and then lead the 4♠. West must lead a diamond to your ace and queen.

  - kind: choose
    title: Count their winners first
    text: There are no trumps. West has three spades left, all winners, and one diamond.
    question: Would a spade lead bring you two diamond tricks?
    hands:
      N: 2..432.
      S: 3..AQ5.
    options:
      - text: Yes, West must lead a diamond in the end
        reply: West takes three spades first. By then you have room for only one diamond.
      - text: No, West takes the spades first
        right: yes
        reply: Right. Only one trick is then left, so you would have to throw the queen away.

  - kind: play
    title: A trick for the king
    text: There are no trumps, and West has both of the missing spades.
    hands:
      N: 32.32..
      E: .8765..
      S: A4.K4..
      W: KQ.AQ..
    goal: 2
    help: none
    line: SA any S4
    mistakes:
      - play: S4
        reply: >-
          West wins, and gives the lead back with the other spade. Take the A♠ first, so that West
          has only hearts left.
      - after: SA any
        play: HK H4
        reply: Your king cannot win if you lead hearts yourself. Give West the spade.
    praise: West had to lead hearts, so your king played after the ace.
    otherwise: Take the A♠, and lead the 4♠. Keep the K♥ until it can win.

  - kind: play
    title: No need to guess
    text: |
      Hearts are trumps, and the defenders have none left. Either of them may have the Q♣. Find a
      play that works wherever it is.
    hands:
      N: 3.7..KT2
      E: QJ...876
      S: 4.A..AJ3
      W: AK...Q54
    layouts: [{E: QJ...Q76, W: AK...854}]
    trumps: H
    goal: 4
    hint: Once the spades have gone from both of your hands, what can a defender safely lead?
    line: S4
    mistakes:
      - after: HA
        play: S4
        reply: >-
          Both of your trumps have gone, so they can take two spades. Give up the spade while each
          hand still has a trump.
    praise: >-
      A club lead finds the queen for you. On a spade lead, you trump in one hand and throw a club
      from the other.
    otherwise: >-
      Lead the 4♠. If they lead another spade, trump in one hand and throw a club from the other.
      If they lead a club, play low from the second hand unless the queen is led.

  - kind: read
    title: What you have learned
    text: |
      In a **throw-in** you lose a trick on purpose, so that a defender must lead a suit that you
      would rather not lead yourself.

      First take away the cards that they could safely lead. Then check that they have no more
      winners to take than you can afford.

      It happens late in a deal, when few cards are left.
    hands:
      N: 2..43.
      S: 3..AQ.
