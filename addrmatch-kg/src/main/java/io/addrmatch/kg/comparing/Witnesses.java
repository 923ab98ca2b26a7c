package io.addrmatch.kg.comparing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The few members that speak for a group of any size: the fullest ones, and one for each further aspect that any member gives.
 * Immutable.
 */
record Witnesses(List<Outline> outlines) {
    private static final int FULLEST = 4;

    private static final Comparator<Outline> FULLEST_FIRST = Comparator.<Outline>comparingInt(
                    outline -> -outline.given().size())
            .thenComparingInt(outline -> -outline.tokens().size())
            .thenComparing(Outline::text);

    Outline fullest() {
        return outlines.get(0);
    }

    boolean contradict(Witnesses others) {
        for (Outline ours : outlines) {
            for (Outline theirs : others.outlines) {
                if (new Contrast(ours, theirs).hasDifference()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns whether others give a city, a county or a road that these lack, by which they could be one of several namesakes. */
    boolean isVaguerThan(Witnesses others) {
        return Stream.of(Aspect.CITY, Aspect.DISTRICT, Aspect.ROAD)
                .anyMatch(aspect -> others.give(aspect) && !give(aspect));
    }

    private boolean give(Aspect aspect) {
        return outlines.stream().anyMatch(outline -> outline.gives(aspect));
    }

    /** Returns the witnesses of both groups together. */
    Witnesses with(Witnesses others) {
        List<Outline> kept = new ArrayList<>();
        Set<Aspect> given = EnumSet.noneOf(Aspect.class);
        for (Outline outline : Stream.concat(outlines.stream(), others.outlines.stream())
                .sorted(FULLEST_FIRST)
                .toList()) {
            if (given.addAll(outline.given()) || kept.size() < FULLEST) {
                kept.add(outline);
            }
        }
        return new Witnesses(kept);
    }
}
