package io.addrmatch.index.query;

import io.addrmatch.Area;
import io.addrmatch.Query;
import io.addrmatch.core.text.AddressText;
import io.addrmatch.core.text.DivisionSpan;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Grams;
import io.addrmatch.core.text.Lexicon;
import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.RomanisedAddress;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.store.Divisions;
import io.addrmatch.index.store.PlaceIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Normalises and splits a query, finds the table's divisions in it, and weighs its tokens. Thread-safe. */
public final class QueryReader {
    /** A name of a division. Without its suffix, it may as well start a road or a shop. */
    private record Name(boolean city, int key, boolean full) {}

    private final PlaceIndex index;
    private final Lexicon<Name> names = new Lexicon<>();

    public QueryReader(PlaceIndex index) {
        this.index = index;
        index.divisions().districts().forEach(district -> addNames(district, false));
        index.divisions().cities().forEach(city -> addNames(city, true));
    }

    public Request read(Query query) {
        AddressText text = AddressText.of(query.text());
        Optional<String> chinese = index.divisions().chinese() && hasUnknownWord(text.tokens())
                ? RomanisedAddress.toChinese(text.tokens())
                : Optional.empty();
        return chinese.isEmpty()
                ? read(query, text, false)
                : read(new Query(chinese.get(), query.area(), query.bias()), AddressText.of(chinese.get()), true);
    }

    /** A brand that the table writes in letters is not pinyin, even if it could be. */
    private boolean hasUnknownWord(Tokens text) {
        for (int i = 0; i < text.size(); i = text.wordEnd(i)) {
            if (text.isLetter(i) && index.grams().find(Grams.word(text, i, text.wordEnd(i))) < 0) {
                return true;
            }
        }
        return false;
    }

    private Request read(Query query, AddressText text, boolean romanised) {
        List<Mention> mentions = listedMentions(text);
        Tokens.Marking marking = text.tokens().marking();
        for (Mention mention : mentions) {
            marking.mark(Role.DIVISION, mention.from(), mention.to());
        }
        Tokens tokens = marking.tokens();
        addUnlistedMentions(text, mentions);
        int city = Marker.CITY_NAME.lengthAt(tokens, 0);
        if (city > 0 && mentions.isEmpty() && !isInStreet(text, 0, city) && !Marker.COMPOUND.isAt(tokens, city)) {
            mentions.add(new Mention(true, Divisions.key(tokens.slice(0, city)), false, 0, city));
        }
        Area area = query.area();
        IntPredicate allowed = area == null
                ? index::isLive
                : place -> index.isLive(place) && area.contains(index.columns().location(place));
        return new Request(query, text.with(index.rarity().weigh(tokens)), romanised, mentions, allowed);
    }

    private void addNames(String division, boolean city) {
        Tokens stem = Divisions.stem(division);
        names.put(Tokenizer.tokenize(division).sounded(), new Name(city, Divisions.key(stem), true));
        names.put(stem.sounded(), new Name(city, Divisions.key(stem), false));
    }

    private List<Mention> listedMentions(AddressText text) {
        Tokens sounds = text.tokens().sounded();
        List<Mention> mentions = new ArrayList<>(2);
        int previousEnd = 0;
        for (int i = 0; i < sounds.size(); i = Math.max(i + 1, previousEnd)) {
            Lexicon.Hit<Name> hit = names.find(sounds, i);
            if (hit == null) {
                continue;
            }
            boolean leads = i == previousEnd || sounds.gapBefore(i) || sounds.role(i - 1) != Role.PLAIN;
            if ((hit.value().full() || leads) && !isInStreet(text, i, hit.end())) {
                mentions.add(new Mention(hit.value().city(), hit.value().key(), true, i, hit.end()));
                previousEnd = hit.end();
            }
        }
        return mentions;
    }

    private static boolean isInStreet(AddressText text, int from, int to) {
        for (DoorSpan door : text.doors()) {
            if (from >= door.streetFrom() && to < door.streetTo()) {
                return true;
            }
        }
        return false;
    }

    private static void addUnlistedMentions(AddressText text, List<Mention> mentions) {
        for (DivisionSpan span : text.divisions()) {
            int from = span.from();
            for (Mention mention : mentions) {
                from = mention.from() == from ? mention.to() : from;
            }
            // A city comes before its districts. After one, 新城市 is the start of a name.
            boolean lateCity = span.kind() == DivisionSpan.Kind.CITY
                    && !mentions.isEmpty()
                    && mentions.get(0).to() < span.from();
            if (span.kind() != DivisionSpan.Kind.PROVINCE
                    && !lateCity
                    && from < span.stemEnd()
                    && !endsInMention(span, mentions)) {
                int key = Divisions.key(text.tokens().slice(from, span.stemEnd()));
                mentions.add(new Mention(span.kind() == DivisionSpan.Kind.CITY, key, false, from, span.to()));
            }
        }
    }

    private static boolean endsInMention(DivisionSpan span, List<Mention> mentions) {
        for (Mention mention : mentions) {
            if (mention.from() < span.stemEnd() && mention.to() >= span.stemEnd()) {
                return true;
            }
        }
        return false;
    }
}
