package io.addrmatch.index.ranking;

import io.addrmatch.core.text.AddressText;
import io.addrmatch.core.text.Aligner;
import io.addrmatch.core.text.Alignment;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.store.PlaceProfile;
import java.util.List;

/** A query aligned with each text of one place. */
final class Comparison {
    final Tokens query;

    /** The name as written or as spoken, whichever the query is closer to. */
    final Alignment name;

    final boolean abbreviated;
    final Alignment branch;
    final Alignment address;

    private final List<DoorSpan> doors;
    private final boolean[] byName;
    private final boolean[] byAddress;

    Comparison(AddressText text, Aligner aligner, PlaceProfile place) {
        query = text.tokens();
        doors = text.doors();
        Alignment written = aligner.align(place.name());
        Alignment spoken = place.spoken().isEmpty() ? written : aligner.align(place.spoken());
        abbreviated = !place.spoken().isEmpty() && fit(spoken) > fit(written);
        name = abbreviated ? spoken : written;
        branch = aligner.align(place.branch());
        address = aligner.align(place.address());
        byName = new boolean[query.size()];
        byAddress = new boolean[query.size()];
        for (int i = 0; i < byName.length; i++) {
            byName[i] = written.explains(i) || spoken.explains(i);
            byAddress[i] = address.explains(i) || branch.explains(i);
        }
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
    boolean isSlip(int i) {
        return (name.isSlip(i) || address.isSlip(i)) && !isExact(name, i) && !isExact(address, i);
    }

    /** Returns whether the query has an unexplained token at a position, other than a contact, division or door. */
    boolean isStray(int i) {
        if (i < 0
                || i >= byName.length
                || explains(i)
                || query.role(i) == Role.CONTACT
                || query.role(i) == Role.DIVISION) {
            return false;
        }
        for (DoorSpan door : doors) {
            if (door.contains(i) && door.door().hasNumber() && !explains(door.from())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isExact(Alignment alignment, int i) {
        return alignment.inText(i) >= 0 && !alignment.isSlip(i);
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
