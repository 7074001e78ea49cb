import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.IllegalMoveException;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Seat;
import dev.rummy.game.Setup;
import dev.rummy.rules.Violation;
import dev.rummy.score.RoundResult;
import dev.rummy.variants.Variants;
import java.util.List;

/**
 * Views, moves and results between a server and a browser. Cards, melds and moves print as text
 * that parses back, so plain records carry them through Jackson or Gson with no adapter. It needs
 * both on the class path; the build runs it.
 */
public final class Json {
  /** What a browser sends. Its seat comes from its session, never from the message. */
  public record Request(int moveNumber, String move) {}

  public record View(
      int moveNumber,
      int currentSeat,
      List<String> hand,
      List<Integer> handSizes,
      List<String> table,
      List<String> discards,
      List<String> moves) {
    static View of(PlayerView view) {
      return new View(
          view.moveNumber(),
          view.currentSeat(),
          texts(view.hand()),
          view.seats().stream().map(Seat::handSize).toList(),
          texts(view.table()),
          texts(view.discards()),
          texts(view.legalMoves()));
    }
  }

  public record Result(List<Integer> scores, List<String> items) {
    static Result of(RoundResult result) {
      return new Result(result.scores(), texts(result.items()));
    }
  }

  public record Refused(String code, String message, List<String> cards) {
    static Refused of(Violation violation) {
      return new Refused(violation.code(), violation.message(), texts(violation.cards()));
    }
  }

  private static List<String> texts(List<?> values) {
    return values.stream().map(Object::toString).toList();
  }

  private GameState state =
      Setup.of(Variants.straight(), 2)
          .hand(0, Cards.parse("5H 6H KC"))
          .hand(1, Cards.parse("2S 9D"))
          .discards(Cards.parse("7H"))
          .build();

  private Json() {}

  /** Plays a seat's request, and returns the answer for that seat. */
  private Record answer(int seat, Request request) {
    try {
      state = state.apply(seat, request.moveNumber(), Move.parse(String.valueOf(request.move())));
      return state.isOver() ? Result.of(state.result()) : View.of(state.view(seat));
    } catch (IllegalMoveException e) {
      return Refused.of(e.violation());
    } catch (IllegalArgumentException e) {
      return new Refused("unreadable", e.getMessage(), List.of());
    }
  }

  public static void main(String[] args) throws JsonProcessingException {
    List<String> requests =
        List.of(
            "{\"moveNumber\":0,\"move\":\"take\"}",
            "{\"moveNumber\":0,\"move\":\"take\"}",
            "{\"moveNumber\":1,\"move\":\"meldd 5H\"}",
            "{\"moveNumber\":1,\"move\":\"meld 5H 6H 7H\"}",
            "{\"moveNumber\":2,\"move\":\"discard KC\"}");

    System.out.println("Jackson");
    ObjectMapper jackson = new ObjectMapper();
    Json server = new Json();
    for (String request : requests) {
      System.out.println(
          jackson.writeValueAsString(server.answer(0, jackson.readValue(request, Request.class))));
    }

    System.out.println("Gson");
    Gson gson = new Gson();
    server = new Json();
    for (String request : requests) {
      System.out.println(gson.toJson(server.answer(0, gson.fromJson(request, Request.class))));
    }
  }
}
