package io.addrmatch.index.query;

import io.addrmatch.Area;
import io.addrmatch.Location;
import io.addrmatch.Query;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AddressReader;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.DivisionSpan;
import io.addrmatch.core.reading.DivisionSpan.Kind;
import io.addrmatch.core.reading.KnownName;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.retrieval.Grams;
import io.addrmatch.core.text.Lexicon;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.RomanisedAddress;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.index.store.Divisions;
import io.addrmatch.index.store.PlaceIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;

/** Reads a query with the table's divisions as known names, and weighs its tokens. Thread-safe. */
public final class QueryReader {
    /** A name of a division. Without its suffix, it may as well start a road or a shop. */
    private record Name(boolean city, int key, boolean full, int spelling) {}

    /** Where a query has the sound of a name. */
    private record Hit(Name name, int from, int to) {}

    private final PlaceIndex index;
    private final HouseNumberRepair repair;
    private final Lexicon<Name> names;

    /** The hashes of the names that lie outside the table's city. */
    private final Set<Integer> elsewhere;

    public QueryReader(PlaceIndex index) {
        this.index = index;
        this.repair = new HouseNumberRepair(index.grams());
        Lexicon.Builder<Name> bySound = new Lexicon.Builder<>();
        index.divisions().districts().forEach(district -> addNames(district, false, bySound));
        index.divisions().cities().forEach(city -> addNames(city, true, bySound));
        names = bySound.build();
        elsewhere = index.divisions().elsewhere().stream()
                .map(name -> Tokenizer.tokenize(name).hash())
                .collect(Collectors.toSet());
    }

    public Request read(Query query) {
        LocatedTokens text = Tokenizer.locate(query.text());
        Optional<String> chinese = index.divisions().chinese() && isMostlyUnknown(text.tokens())
                ? RomanisedAddress.toChinese(text.tokens())
                : Optional.empty();
        if (chinese.isPresent()) {
            return readAs(chinese.get(), query, true);
        }
        Request request = read(query, text, false);
        return repair.repaired(query.text(), request.text())
                .map(other -> readAs(other, query, false))
                .orElse(request);
    }

    private Request readAs(String text, Query query, boolean romanised) {
        return read(new Query(text, query.area(), query.bias()), Tokenizer.locate(text), romanised);
    }

    /** A brand or a street that the table writes in letters is not pinyin, even if it could be. */
    private boolean isMostlyUnknown(Tokens text) {
        int unknown = 0;
        for (int i = 0; i < text.size(); i = text.wordEnd(i)) {
            int letters = text.isLetter(i) ? text.wordEnd(i) - i : 0;
            unknown += letters > 0 && index.grams().find(Grams.word(text, i, i + letters)) < 0 ? letters : -letters;
        }
        return unknown > 0;
    }

    private Request read(Query query, LocatedTokens located, boolean romanised) {
        List<Hit> hits = findNames(located.tokens());
        List<KnownName> known = new ArrayList<>(hits.size());
        for (Hit hit : hits) {
            boolean exact = hit.name().full()
                    && located.tokens().hash(hit.from(), hit.to()) == hit.name().spelling();
            known.add(new KnownName(
                    exact ? KnownName.Source.DIVISION : KnownName.Source.SHORT_DIVISION, hit.from(), hit.to()));
        }
        Address address = AddressReader.read(located, known);
        List<Mention> mentions = listedMentions(address, hits);
        List<DivisionSpan> divisions = DivisionSpan.find(address);
        List<Mention> unlisted = unlistedMentions(address, divisions, mentions);
        for (Mention mention : mentions) {
            divisions.add(new DivisionSpan(
                    mention.city() ? Kind.CITY : Kind.DISTRICT, mention.from(), mention.to(), mention.to()));
        }
        mentions.addAll(unlisted);
        AnalysedAddress text = AnalysedAddress.of(address, divisions);
        Area area = query.area();
        IntPredicate allowed = area == null
                ? index::isLive
                : place -> index.isLive(place) && area.contains(index.columns().location(place));
        Location bias = query.bias();
        IntToDoubleFunction nearness = place ->
                bias == null ? 1 : Request.proximity(bias, index.columns().location(place));
        return new Request(
                query,
                text.with(index.rarity().weigh(text.tokens())),
                romanised,
                mentions,
                allowed,
                nearness,
                OptionalInt.empty());
    }

    private static void addNames(String division, boolean city, Lexicon.Builder<Name> bySound) {
        Tokens full = Tokenizer.tokenize(division);
        Tokens stem = Divisions.stem(division);
        bySound.put(full.sounded(), new Name(city, Divisions.key(stem), true, full.hash()));
        bySound.put(stem.sounded(), new Name(city, Divisions.key(stem), false, stem.hash()));
    }

    private List<Hit> findNames(Tokens text) {
        Tokens sounds = text.sounded();
        List<Hit> hits = new ArrayList<>(2);
        for (int i = 0; i < sounds.size(); ) {
            Lexicon.Hit<Name> hit = names.findLongest(sounds, i);
            if (hit != null) {
                hits.add(new Hit(hit.value(), i, hit.end()));
            }
            i = hit == null ? sounds.wordEnd(i) : hit.end();
        }
        return hits;
    }

    /** A full name counts inside a shop's name too. A short one must open the text or its span. */
    private static List<Mention> listedMentions(Address address, List<Hit> hits) {
        List<Mention> mentions = new ArrayList<>(2);
        for (Hit hit : hits) {
            Span span = address.spanAt(hit.from());
            if (span != null
                    && span.kind() != SpanKind.ELSEWHERE
                    && !(span.kind() == SpanKind.ROAD && hit.to() < span.to())
                    && (hit.name().full() || (span.from() == hit.from() && mayBeShortName(address, span)))) {
                mentions.add(new Mention(hit.name().city(), hit.name().key(), true, false, hit.from(), hit.to()));
            }
        }
        return mentions;
    }

    /** Straight after a road, the 滨海 of 滨海华庭 is no district. */
    private static boolean mayBeShortName(Address address, Span span) {
        Span before = address.spanAt(span.from() - 1);
        return span.kind() == SpanKind.DIVISION
                || before == null
                || before.kind() == SpanKind.DIVISION
                || address.tokens().gapBefore(span.from());
    }

    private List<Mention> unlistedMentions(Address address, List<DivisionSpan> divisions, List<Mention> listed) {
        Tokens tokens = address.tokens();
        List<Mention> mentions = new ArrayList<>(0);
        for (DivisionSpan span : divisions) {
            // A city comes before its districts. After one, 新城市 is the start of a name.
            boolean lateCity = span.kind() == Kind.CITY
                    && (span.stemEnd() == span.to()
                            || (!listed.isEmpty() && listed.get(0).to() < span.from()));
            boolean isElsewhere = elsewhere.contains(tokens.hash(span.from(), span.to()));
            if ((span.kind() != Kind.PROVINCE || isElsewhere) && !lateCity && !overlaps(span, listed)) {
                int key = Divisions.key(tokens.slice(span.from(), span.stemEnd()));
                mentions.add(new Mention(span.kind() == Kind.CITY, key, false, isElsewhere, span.from(), span.to()));
            }
        }
        // 上海叠翠山庄 is in Shanghai, even where it reads as one name.
        int city = listed.isEmpty() && mentions.isEmpty() ? WordClass.CITY_NAME.lengthAt(tokens, 0) : 0;
        if (city > 0 && address.kindOf(0) != SpanKind.ROAD && !WordClass.COMPOUND.isAt(tokens, city)) {
            mentions.add(new Mention(true, Divisions.key(tokens.slice(0, city)), false, false, 0, city));
        }
        return mentions;
    }

    private static boolean overlaps(DivisionSpan span, List<Mention> mentions) {
        for (Mention mention : mentions) {
            if (mention.from() < span.stemEnd() && mention.to() > span.from()) {
                return true;
            }
        }
        return false;
    }
}
