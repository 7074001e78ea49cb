package dev.rummy.solver.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A short cut only: an opening that is made as a player would make it, by putting down whatever
 * meld is needed next. A large hand nearly always has one, and is costly to search.
 */
public final class Guess {
  /** A hand of the size that is dealt is as soon searched. */
  private static final int FEWEST_CARDS = 16;

  private static final int TRIES_FOR_A_MELD = 4;
  private static final int TRIES_IN_ALL = 40;

  private final Rules rules;
  private final Openings.Question question;
  private final List<Meld> melds = new ArrayList<>();
  private int tries;

  private Guess(Rules rules, Openings.Question question) {
    this.rules = rules;
    this.question = question;
  }

  /** One of the openings that are asked for, or null if the first few tries give none. */
  public static @Nullable Split opening(Rules rules, Openings.Question question) {
    Requirement requirement = question.requirement();
    if (question.hand().size() < FEWEST_CARDS || Needs.limitLooseCards(requirement)) {
      return null;
    }
    return new Guess(rules.within(requirement), question)
        .finish(
            question.hand(),
            Needs.of(requirement, rules.limits, ImmutableList.of()),
            requirement.points());
  }

  private @Nullable Split finish(Cards left, Needs needs, int points) {
    if (!melds.isEmpty() && needs.areMet() && points <= 0) {
      return new Split(ImmutableList.copyOf(melds), rules.validator.handValue(left));
    }
    Iterator<Meld> next = Iterators.limit(worthTrying(left, needs, points), TRIES_FOR_A_MELD);
    while (tries++ < TRIES_IN_ALL && next.hasNext()) {
      Meld meld = next.next();
      Cards rest = left.minus(meld.cards());
      melds.add(meld);
      if (question.leaves() == null || question.leaves().test(ImmutableList.copyOf(melds), rest)) {
        Split opening = finish(rest, needs.after(Role.of(meld)), points - meld.value());
        if (opening != null) {
          return opening;
        }
      }
      melds.remove(melds.size() - 1);
    }
    return null;
  }

  /** The wanted card comes first, then the kinds of meld that are needed, and then the points. */
  private Iterator<Meld> worthTrying(Cards left, Needs needs, int points) {
    Card wanted = melds.isEmpty() ? question.wanted() : null;
    boolean forPoints = points > 0 && (needs.contract() || (wanted == null && needs.areMet()));
    return new MeldStream(
        rules,
        left,
        wanted,
        forPoints ? MeldStream.Order.RICHEST : MeldStream.Order.SMALLEST,
        outline -> needs.allow(outline.role()) && (wanted != null || helps(outline.role(), needs)));
  }

  private static boolean helps(Role role, Needs needs) {
    if (needs.cleanRuns() > 0) {
      return role.kind() == Role.Kind.CLEAN_RUN;
    }
    return needs.areMet() || (role.isRun() ? needs.runs() : needs.sets()) > 0;
  }
}
