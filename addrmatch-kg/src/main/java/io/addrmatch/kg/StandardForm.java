package io.addrmatch.kg;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Flag;
import io.addrmatch.Part.Kind;
import io.addrmatch.Status;
import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.NumberWords;
import io.addrmatch.core.text.Numerals;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.core.text.WordFiles;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Mention;
import io.addrmatch.kg.resolution.Resolved;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes an address in one order and one spelling, without its people, numbers of contact, shops and remarks. */
final class StandardForm {
    private static final Map<String, List<String>> WORDS = WordFiles.readByKey(StandardForm.class, "standard.txt");
    private static final List<Kind> INSIDE = List.of(Kind.BUILDING, Kind.UNIT, Kind.FLOOR, Kind.ROOM);
    private static final Map<Kind, List<String>> MARKERS = new EnumMap<>(Kind.class);

    static {
        Stream.concat(Stream.of(Kind.ROAD_NUMBER), INSIDE.stream())
                .forEach(kind -> MARKERS.put(kind, words(kind.name())));
    }

    private final Resolved resolved;
    private final Address address;
    private final Tokens tokens;
    private final AddressParts parts;
    private final StringBuilder form = new StringBuilder(64);

    private StandardForm(Resolved resolved, AddressParts parts) {
        this.resolved = resolved;
        this.address = resolved.address();
        this.tokens = address.tokens();
        this.parts = parts;
    }

    static String of(Resolved resolved, Choice choice, String zone, AddressParts parts, DivisionGraph graph) {
        StandardForm standard = new StandardForm(resolved, parts);
        graph.appendFullName(choice.node(), standard.form);
        // A zone says more than the divisions do only where they stop above the county.
        if (choice.node() != DivisionGraph.COUNTRY && graph.rank(choice.node()).isAbove(Rank.DISTRICT)) {
            standard.form.append(zone);
        }
        standard.addOuterRoad();
        standard.addUnofficialPlaces(choice, graph);
        if (standard.isAlleyInTheEstate()) {
            standard.addEstate(choice);
            standard.addStreet();
        } else {
            standard.addStreet();
            standard.addEstate(choice);
        }
        standard.addInnerPlaces();
        INSIDE.forEach(standard::add);
        return standard.form.toString();
    }

    static List<String> words(String key) {
        return requireNonNull(WORDS.get(key), key);
    }

    /** A hamlet, a group (三组), or a division that could not be resolved stays, or different addresses would look the same. */
    private void addUnofficialPlaces(Choice choice, DivisionGraph graph) {
        boolean hasCounty = choice.node() != DivisionGraph.COUNTRY
                && !graph.rank(choice.node()).isAbove(Rank.DISTRICT);
        for (int i = 0; i < address.spans().size(); i++) {
            Span span = address.spans().get(i);
            boolean stays = switch (span.kind()) {
                case LOCALITY, GROUP, LANE -> parts.kindOf(i) == Kind.REST;
                case DIVISION ->
                    !hasCounty
                            && !isResolved(span, choice, graph)
                            && !choice.flags().contains(Flag.CONFLICT);
                default -> false;
            };
            if (stays) {
                addSpan(span);
            }
        }
    }

    private boolean isResolved(Span span, Choice choice, DivisionGraph graph) {
        for (Mention mention : resolved.resolution().best().used()) {
            Span named = resolved.tokensOf(mention);
            if (named.from() < span.to() && span.from() < named.to()) {
                return mention.zone() != null
                        ? choice.node() != DivisionGraph.COUNTRY
                        : graph.holds(mention.node(), choice.node());
            }
        }
        // What is left is a placeholder such as 中国 or 市辖区, or a name that the graph lacks.
        return resolved.spelling().isPlaceholder(span);
    }

    /** Returns whether the road is only a numbered alley of the estate before it: 五巷 in 下围园新村五巷12号. */
    private boolean isAlleyInTheEstate() {
        for (int i = 1; i < address.spans().size(); i++) {
            if (parts.isRoad(i) && parts.kindOf(i - 1) == Kind.COMPOUND) {
                return tokens.isNumber(address.spans().get(i).from())
                        && address.spans().get(i).length() == 2;
            }
        }
        return false;
    }

    private void addEstate(Choice choice) {
        if (choice.compound() != null && choice.status() == Status.MATCHED) {
            addCompound(choice.compound().name());
            addPartMissingFrom(choice.compound().name());
        } else {
            add(Kind.COMPOUND);
        }
    }

    private void addStreet() {
        add(Kind.ROAD);
        boolean numbered = add(Kind.ROAD_NUMBER);
        int end = form.length();
        // With a house number, the other road of a junction adds nothing.
        if (!numbered && add(Kind.CROSS_ROAD)) {
            form.insert(end, words("JUNCTION").get(0)).append(words("JUNCTION").get(1));
        }
    }

    /** The road to a village or an estate stays where the result's road is a lane in it: 固戍一路 in 固戍一路下围园新村五巷12号. */
    private void addOuterRoad() {
        for (int i = 0; i < address.spans().size() && !parts.isRoad(i); i++) {
            if (isLeftOver(i, SpanKind.ROAD) && isSettlement(i + 1) && parts.isRoad(i + 2)) {
                addSpan(address.spans().get(i));
            }
        }
    }

    /** What lies inside an estate stays, or different homes would look the same: a campus, a lane with its number, or a hotel with its room. */
    private void addInnerPlaces() {
        for (int i = 0; i < address.spans().size(); i++) {
            Span span = address.spans().get(i);
            boolean campus = isLeftOver(i, SpanKind.ESTATE)
                    && address.kindOf(i - 1) == SpanKind.ESTATE
                    && address.kindOf(i + 1) != SpanKind.RELATION
                    && !isWritten(span);
            boolean lane = isLeftOver(i, SpanKind.ROAD)
                    && isSettlement(i - 1)
                    && isLeftOver(i + 1, SpanKind.ROAD_NUMBER)
                    && !isWritten(span);
            boolean premises = isLeftOver(i, SpanKind.POI)
                    && address.kindOf(i + 1) == SpanKind.ROOM
                    && WordClass.BUSINESS.lengthBefore(tokens, span.to()) > 1
                    && address.spans().stream().noneMatch(other -> other.kind().isPlaceName());
            if (campus || lane || premises) {
                addSpan(span);
            }
            if (lane) {
                addNumber(address.spans().get(i + 1), words(Kind.ROAD_NUMBER.name()));
            }
        }
    }

    private boolean isLeftOver(int position, SpanKind kind) {
        return address.kindOf(position) == kind && parts.kindOf(position) == Kind.REST;
    }

    private boolean isSettlement(int position) {
        return address.kindOf(position) == SpanKind.LOCALITY || address.kindOf(position) == SpanKind.ESTATE;
    }

    private boolean isWritten(Span span) {
        return Tokenizer.tokenize(form.toString())
                .text()
                .contains(tokens.slice(span.from(), span.to()).text());
    }

    /** A compound that goes by its street address, as 望湖路5号院 does, takes that address's place. */
    private void addCompound(String name) {
        int shared = Math.min(name.length(), form.length());
        while (shared > 0 && form.indexOf(name.substring(0, shared), form.length() - shared) < 0) {
            shared--;
        }
        form.append(name, shared > 2 ? shared : 0, name.length());
    }

    /** Where the graph has only the whole estate, the text's 二期 or 北区 stays, or different homes would look the same. */
    private void addPartMissingFrom(String compound) {
        for (int i = 0; i < address.spans().size(); i++) {
            Span span = address.spans().get(i);
            if (parts.kindOf(i) == Kind.COMPOUND) {
                int part = partOf(span);
                if (part < span.to()
                        && parts.isBeyondTheGraph(part)
                        && !Tokenizer.tokenize(compound)
                                .text()
                                .endsWith(tokens.slice(part, span.to()).text())) {
                    addSpan(new Span(span.kind(), part, span.to()));
                }
            }
        }
    }

    /** Returns where an estate's part starts. A 南苑 is one only after a name that is whole without it. */
    private int partOf(Span estate) {
        int side = estate.to() - 2;
        boolean sided = side > estate.from()
                && !parts.isBeyondTheGraph(side - 1)
                && WordClass.SIDE.isAt(tokens, side)
                && WordClass.COMPOUND.isAt(tokens, side + 1);
        return sided ? side : estate.from() + EstateNames.lengthWithoutPart(tokens.slice(estate.from(), estate.to()));
    }

    /** Adds the spans of one kind, and returns whether there are any. */
    private boolean add(Kind kind) {
        int before = form.length();
        for (int i = 0; i < address.spans().size(); i++) {
            if (parts.kindOf(i) == kind) {
                Span span = address.spans().get(i);
                // A house number that stands for the building, as in a village or a lane, stays a house number.
                boolean house = span.kind() == SpanKind.ROAD_NUMBER
                        || (kind == Kind.BUILDING
                                && tokens.symbol(span.to() - 1) == NumberWords.NUMBER
                                && address.kindOf(i - 1) == SpanKind.LANE);
                List<String> markers =
                        span.kind() == SpanKind.LANE ? null : MARKERS.get(house ? Kind.ROAD_NUMBER : kind);
                if (markers == null) {
                    addSpan(span);
                } else {
                    addNumber(span, markers);
                }
            }
        }
        return form.length() > before;
    }

    /** 47之7号, 47号附7号 and 47-7号 all become the last. */
    private void addNumber(Span span, List<String> markers) {
        int from = span.from();
        if (tokens.isLetter(from)
                && tokens.wordEnd(from) < span.to()
                && WordClass.NUMBERED.covers(tokens, from, tokens.wordEnd(from))) {
            from = tokens.wordEnd(from);
        }
        int end = Math.min(span.to(), from + address.value(span).size());
        end -= end > from + 1
                        && markers.contains(tokens.slice(end - 1, span.to()).text())
                ? 1
                : 0;
        separate(from);
        for (int i = from; i < end; i++) {
            if (i + 2 < end
                    && tokens.is(i + 1, NumberWords.SUB_NUMBER)
                    && tokens.symbol(i) != NumberWords.NUMBER
                    && markers.contains(tokens.slice(i, i + 1).text())) {
                // The marker of 11樓之3 stands before the part.
                form.append(markers.get(0)).append(NumberWords.SUB_NUMBER);
                IntStream.range(i + 2, span.to()).forEach(at -> addToken(at, false));
                return;
            }
            if (tokens.isDash(i) || tokens.symbol(i) == NumberWords.SUB_NUMBER) {
                form.append('-');
            } else if (tokens.symbol(i) != NumberWords.NUMBER || !tokens.is(i + 1, NumberWords.SUB_NUMBER)) {
                form.append(
                        i > from && tokens.isNumber(i) && tokens.isNumber(i - 1)
                                ? words("LIST").get(0)
                                : "");
                addToken(i, false);
            }
        }
        if (end > from
                && (end == span.to()
                        || markers.contains(tokens.slice(end, span.to()).text()))) {
            form.append(markers.get(0));
        } else {
            IntStream.range(end, span.to()).forEach(i -> addToken(i, false));
        }
    }

    /** A name has its small numbers in characters (人民南路四段, 二期), and a lane or a group has them in digits. */
    private void addSpan(Span span) {
        boolean name = span.kind() != SpanKind.LANE && span.kind() != SpanKind.GROUP;
        separate(span.from());
        for (int i = span.from(); i < span.to(); i++) {
            if (i > span.from() && (tokens.isLetter(i) || tokens.isLetter(i - 1)) && tokens.gapBefore(i)) {
                form.append(' ');
            }
            boolean counted = tokens.isDigits(i)
                    && (tokens.is(i + 1, NumberWords.NUMBER) || tokens.isLetter(i - 1) || tokens.isLetter(i + 1));
            addToken(i, name && !counted);
        }
    }

    /** Keeps Latin letters and digits of two parts from running together. */
    private void separate(int next) {
        if (!form.isEmpty() && form.charAt(form.length() - 1) < 128 && !tokens.isIdeograph(next)) {
            form.append(' ');
        }
    }

    private void addToken(int i, boolean spelt) {
        int start = address.located().start(i);
        if (tokens.isLetter(i)) {
            form.append(Character.toUpperCase((char) tokens.symbol(i)));
        } else if (tokens.isDash(i)) {
            form.append('-');
        } else if (!tokens.isNumber(i)) {
            // The tokens have one character for several, such as 楼 for 层, but a name keeps its own.
            boolean own = tokens.symbol(i) != NumberWords.NUMBER
                    && address.located().end(i) == start + 1
                    && Character.isIdeographic(resolved.text().charAt(start));
            form.append(own ? FoldedText.fold(resolved.text().charAt(start)) : (char) tokens.symbol(i));
        } else if (!spelt) {
            form.append(Symbols.value(tokens.symbol(i)));
        } else if (tokens.isDigits(i)) {
            form.append(Numerals.spell(Symbols.value(tokens.symbol(i))));
        } else {
            resolved.text()
                    .substring(start, address.located().end(i))
                    .chars()
                    .forEach(c -> form.append(FoldedText.fold((char) c)));
        }
    }
}
