package io.addrmatch.kg.compound;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.KnownName;
import io.addrmatch.core.reading.PersonNames;
import io.addrmatch.core.reading.Posterior;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Word;
import io.addrmatch.core.text.WordClass;
import java.util.List;

/**
 * Says which spans of a text tell its compound. The others are left out of the search, so that no name, phone, room or remark can
 * change the answer.
 *
 * @param names where the text has names of the graph's compounds
 */
record PlaceSpans(Posterior posterior, List<KnownName> names) {
    private static final double SURELY_A_PERSON = 0.99;

    private Address address() {
        return posterior.address();
    }

    boolean tellsTheSite(Span span) {
        if (span.kind() == SpanKind.CONTACT || span.kind() == SpanKind.ELSEWHERE) {
            return false;
        }
        return touchesAnExactName(span)
                || switch (span.kind()) {
                    case DIVISION, LANE, ROAD_NUMBER, RELATION, GROUP -> true;
                    case LOCALITY, ROAD, ESTATE -> !(hasExactName() && mayBeAPerson(span)) && !isAddressee(span);
                    // A shop or a gate behind a compound's name is in that compound.
                    case POI ->
                        isFollowedBy(span, SpanKind.RELATION)
                                || !(hasExactNameBefore(span.from()) || (hasExactName() && mayBeAPerson(span)));
                    case BUILDING ->
                        WordClass.HOUSE_NUMBER.lengthBefore(address().tokens(), span.to()) > 0 || isTheOnlyName(span);
                    case PERSON -> isTheOnlyName(span) && posterior.chanceOfAside(span) < SURELY_A_PERSON;
                    default -> isTheOnlyName(span);
                };
    }

    boolean isInAnExactName(Span span) {
        for (KnownName name : names) {
            if (name.isExactEstate() && name.holds(span)) {
                return true;
            }
        }
        return false;
    }

    /** A person's name that only ends in a compound's, as 李春苑 does in 春苑, stays a person's. */
    private boolean touchesAnExactName(Span span) {
        for (KnownName name : names) {
            if (name.isExactEstate() && name.from() <= span.from() && span.from() < name.to()) {
                return true;
            }
        }
        return false;
    }

    private boolean hasExactName() {
        return hasExactNameBefore(address().tokens().size());
    }

    /** Returns whether an exact name ends before a token. */
    private boolean hasExactNameBefore(int before) {
        for (KnownName name : names) {
            if (name.isExactEstate() && name.to() <= before) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a span is a surname and a given name, as 黄小路 is, and neither a listed word nor numbered. */
    private boolean mayBeAPerson(Span span) {
        Word word = address().word(span);
        return PersonNames.mayBeOne(address().tokens(), span)
                && !word.is(WordClass.NOUN)
                && !word.is(WordClass.ROAD_NAME)
                && !isFollowedBy(span, SpanKind.ROAD_NUMBER)
                && names.stream().noneMatch(name -> name.isExactEstate() && span.contains(name.from()));
    }

    /** Returns whether a span is a person's name with a word such as 转 or 收 after it, which no place ends in. */
    private boolean isAddressee(Span span) {
        int label = WordClass.LABEL.lengthBefore(address().tokens(), span.to());
        return label > 0 && mayBeAPerson(new Span(span.kind(), span.from(), span.to() - label));
    }

    /** A name that is not exact counts only in a text with no other place, since it may as well be a person's. */
    private boolean isTheOnlyName(Span span) {
        return names.stream().anyMatch(name -> name.holds(span))
                && address().spans().stream().noneMatch(other -> other.kind().isPlaceName());
    }

    private boolean isFollowedBy(Span span, SpanKind kind) {
        Span next = address().spanAt(span.to());
        return next != null && next.kind() == kind;
    }
}
