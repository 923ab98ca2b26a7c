package io.addrmatch.kg.comparing;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.WordClass;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the names of places among the spans of one address. */
final class NameFinder {
    private static final int LONGEST_GATE = 4;
    private static final int SHORTEST_OUTER_NAME = 4;
    private static final int SHORTEST_INNER_NAME = 3;
    private static final long SUFFIXES = WordClass.setOf(WordClass.COMPOUND, WordClass.CAMPUS, WordClass.BUSINESS);

    private final Address address;
    private final Tokens tokens;
    private final BitSet bracketed = new BitSet();

    /** Takes the address's tokens with their roles and weights. */
    NameFinder(Address address, Tokens tokens) {
        this.address = address;
        this.tokens = tokens;
        for (int i = 0; i < tokens.size(); i++) {
            char before = address.located().separatorBefore(i);
            bracketed.set(i, before == '(' || (before != ')' && i > 0 && bracketed.get(i - 1)));
        }
    }

    List<Name> names() {
        List<Name> names = new ArrayList<>(3);
        for (int position = 0; position < address.spans().size(); position++) {
            Aspect aspect = aspectAt(position);
            if (aspect == null) {
                continue;
            }
            Span span = outsideBrackets(address.spans().get(position));
            if (!isGate(span) && ListedWords.WHOLE.lengthAtEnd(tokens, span.from(), span.to()) < span.length()) {
                boolean incidental = bracketed.get(span.from()) || tokens.role(span.from()) == Role.LANDMARK;
                int split = aspect == Aspect.ESTATE ? endOfOuterName(span) : span.to();
                names.add(Name.of(aspect, tokens, new Span(span.kind(), span.from(), split), incidental));
                if (split < span.to()) {
                    names.add(Name.of(aspect, tokens, new Span(span.kind(), split, span.to()), incidental));
                }
            }
        }
        return names;
    }

    /** Returns whether the text ends with a gate, in brackets or as a span of its own. */
    boolean endsWithGate() {
        if (address.spans().isEmpty()) {
            return false;
        }
        Span last = address.spans().get(address.spans().size() - 1);
        return bracketed.get(last.to() - 1)
                ? isGate(new Span(last.kind(), bracketed.previousClearBit(last.to() - 1) + 1, last.to()))
                : last.kind() == SpanKind.POI && isGate(last);
    }

    /** What reads as a remark may be a name, such as 疾病预防控制中心. */
    private @Nullable Aspect aspectAt(int position) {
        Span span = address.spans().get(position);
        return switch (span.kind()) {
            case LOCALITY -> Aspect.VILLAGE;
            case ESTATE -> Aspect.ESTATE;
            case POI -> Aspect.PLACE;
            case PERSON -> isMistakenEstate(position, span) ? Aspect.ESTATE : isBrand(span) ? Aspect.PLACE : null;
            case REMARK ->
                span.length() > 2 && endsWithSuffix(span.to()) && !WordClass.REMARK_WORD.isAt(tokens, span.from())
                        ? Aspect.PLACE
                        : null;
            default -> null;
        };
    }

    /** What reads as a person is an estate in 奇正1号楼 and in 学府花园牛津园. */
    private boolean isMistakenEstate(int position, Span span) {
        return (address.kindOf(position + 1) == SpanKind.BUILDING && !tokens.gapBefore(span.to()))
                || (address.kindOf(position - 1) == SpanKind.ESTATE
                        && !tokens.gapBefore(span.from())
                        && WordClass.COMPOUND.lengthBefore(tokens, span.to()) > 0);
    }

    /** At a home with a room, 张亮 is still the person who lives there. */
    private boolean isBrand(Span span) {
        return ListedWords.BRAND.lengthAtEnd(tokens, span.from(), span.to()) == span.length()
                && address.spans().stream()
                        .noneMatch(other -> other.kind() == SpanKind.ROOM || other.kind() == SpanKind.CONTACT);
    }

    /** Returns where 盛江花苑 ends in 盛江花苑玫瑰园, which is two names, or else the span's end. */
    private int endOfOuterName(Span span) {
        int last = span.to() - SHORTEST_INNER_NAME;
        for (int end = span.from() + SHORTEST_OUTER_NAME; end <= last; end++) {
            if (endsWithSuffix(end) && tokens.isIdeograph(end) && TokenWeights.isTelling(tokens, end)) {
                return end;
            }
        }
        return span.to();
    }

    private boolean endsWithSuffix(int end) {
        return Vocabulary.get(tokens, end - 2, end).isAny(SUFFIXES)
                || (end > 2 && Vocabulary.get(tokens, end - 3, end).isAny(SUFFIXES));
    }

    private boolean isGate(Span span) {
        return span.length() <= LONGEST_GATE && ListedWords.GATE.ends(tokens, span.from(), span.to());
    }

    /** Returns the first stretch of a span that is outside brackets, or the span if it has none. */
    private Span outsideBrackets(Span span) {
        int from = bracketed.nextClearBit(span.from());
        int bracket = bracketed.nextSetBit(from);
        return from >= span.to()
                ? span
                : new Span(span.kind(), from, bracket < 0 ? span.to() : Math.min(bracket, span.to()));
    }
}
