package io.addrmatch.core.matching;

import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import java.util.List;

/** A query aligned with each text of one place. */
final class Alignments {
    final Tokens query;

    /** The name as written or as spoken, whichever the query is closer to. */
    final Alignment name;

    final boolean abbreviated;
    final Alignment branch;
    final Alignment address;

    final long explainedTokens;
    final float explainedWeight;

    private final List<HouseNumberSpan> houseNumbers;
    private final boolean[] byName;
    private final boolean[] byAddress;

    /** Takes whether the query is a street address and no more. */
    Alignments(AnalysedAddress text, Aligner aligner, Profile place, boolean bareAddress) {
        query = text.tokens();
        houseNumbers = text.houseNumbers();
        branch = aligner.align(place.branch());
        address = aligner.align(place.address());
        Alignment written = unlessBorrowed(aligner.align(place.name()), bareAddress);
        Alignment spoken =
                place.spoken().isEmpty() ? written : unlessBorrowed(aligner.align(place.spoken()), bareAddress);
        abbreviated = !place.spoken().isEmpty() && fit(spoken) > fit(written);
        name = abbreviated ? spoken : written;
        byName = new boolean[query.size()];
        byAddress = new boolean[query.size()];
        int inRange = numberInRange(place);
        long tokens = 0;
        float weight = 0;
        for (int i = 0; i < byName.length; i++) {
            byName[i] = written.explains(i) || spoken.explains(i);
            byAddress[i] = address.explains(i) || branch.explains(i) || i == inRange;
            if (explains(i)) {
                tokens |= i < Long.SIZE ? 1L << i : 0;
                weight += isTelling(i) ? query.weight(i) : 0;
            }
        }
        explainedTokens = tokens;
        explainedWeight = weight;
    }

    /** Returns the token of a house number that lies in a place's range, as 41 does in 39-45, or else -1. */
    private int numberInRange(Profile place) {
        for (HouseNumber theirs : place.houseNumbers()) {
            for (HouseNumberSpan span : theirs.isRange() ? houseNumbers : List.<HouseNumberSpan>of()) {
                HouseNumber ours = span.houseNumber();
                if (ours.sameNumber(theirs) && ours.compareStreet(theirs) == HouseNumber.Street.SAME) {
                    return span.from() < span.streetFrom() ? span.from() : span.streetTo();
                }
            }
        }
        return -1;
    }

    /** A name may borrow a word from its address. 望湖路5号 is then the address of 望湖宾馆, and not half of its name. */
    private Alignment unlessBorrowed(Alignment name, boolean bareAddress) {
        if (!bareAddress) {
            return name;
        }
        for (int i = 0; i < query.size(); i++) {
            if (name.explains(i) && !address.explains(i)) {
                return name;
            }
        }
        return fit(name) == name.text().size() ? name : new Alignment(query, name.text());
    }

    /** Returns whether a token of the query says which row is meant. A division is shared by too many. */
    boolean isTelling(int i) {
        return query.role(i) != Role.DIVISION && query.role(i) != Role.CONTACT;
    }

    /** Returns whether a token of the query is in a street or its number. */
    boolean isInStreet(int i) {
        for (HouseNumberSpan street : houseNumbers) {
            if (street.contains(i)) {
                return true;
            }
        }
        return false;
    }

    boolean nameExplains(int i) {
        return byName[i];
    }

    boolean addressExplains(int i) {
        return byAddress[i];
    }

    boolean explains(int i) {
        return byName[i] || byAddress[i];
    }

    /** Returns whether a query token is explained only as a sound-alike. */
    boolean isTypo(int i) {
        return (name.isTypo(i) || address.isTypo(i)) && !isExact(name, i) && !isExact(address, i);
    }

    /** Returns whether the query has an unexplained token at a position, other than a contact, a division or a house number. */
    boolean isStray(int i) {
        if (i < 0 || i >= byName.length || explains(i) || !isTelling(i)) {
            return false;
        }
        for (HouseNumberSpan houseNumber : houseNumbers) {
            if (houseNumber.contains(i) && houseNumber.houseNumber().hasNumber() && !explains(houseNumber.from())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isExact(Alignment alignment, int i) {
        return alignment.inText(i) >= 0 && !alignment.isTypo(i);
    }

    /** Counts tokens and not weights, because an abbreviation and its full form weigh differently. */
    private static int fit(Alignment alignment) {
        int fit = 0;
        for (int j = 0; j < alignment.text().size(); j++) {
            fit += alignment.inQuery(j) >= 0 ? 1 : -1;
        }
        return fit;
    }
}
