package dev.rummy.card;

/** The four suits, in the order in which hands are sorted. */
public enum Suit {
  /** ♣ */
  CLUBS('♣'),
  /** ♦ */
  DIAMONDS('♦'),
  /** ♥ */
  HEARTS('♥'),
  /** ♠ */
  SPADES('♠');

  private final char symbol;

  Suit(char symbol) {
    this.symbol = symbol;
  }

  /** One of {@code C}, {@code D}, {@code H} and {@code S}. */
  public char letter() {
    return name().charAt(0);
  }

  /** One of ♣, ♦, ♥ and ♠. */
  public char symbol() {
    return symbol;
  }
}
