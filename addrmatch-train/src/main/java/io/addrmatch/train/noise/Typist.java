package io.addrmatch.train.noise;

import io.addrmatch.core.text.NumberWords;
import io.addrmatch.core.text.Pinyin;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.Divisions;
import java.util.List;

/** Types a name and an address as one text: in some order, with divisions, typos, a contact and a remark. Thread-safe. */
final class Typist {
    private static final List<String> SEPARATORS = List.of("", "", "", " ", " ", ", ");

    private final AnalysedTable table;

    Typist(AnalysedTable table) {
        this.table = table;
    }

    String compose(int place, String name, String typed, RandomSource random) {
        boolean english = (name + typed).codePoints().noneMatch(Character::isIdeographic);
        String address = typed.endsWith(String.valueOf(NumberWords.NUMBER)) && random.chance(0.06)
                ? typed.substring(0, typed.length() - 1) + " "
                : typed;
        String separator = english ? random.pick(List.of(" ", ", ")) : separator(random);
        String divisions = divisions(place, english, random);
        List<String> parts = english
                ? random.chance(0.5) ? List.of(name, address, divisions) : List.of(address, name, divisions)
                : switch (random.below(5)) {
                    case 0 -> List.of(name, divisions + address);
                    case 1, 2 -> List.of(divisions + name, address);
                    default -> List.of(divisions + address, name);
                };
        String text = parts.stream()
                .filter(part -> !part.isEmpty())
                .reduce((a, b) -> separator.isEmpty() ? Phrases.join(a, b) : a + separator + b)
                .orElse("");
        if (english && random.chance(0.15)) {
            text += Words.room("ENGLISH_TAIL", random);
        }
        for (int typos = random.chance(0.35) ? random.between(1, english ? 2 : 3) : 0; typos > 0; typos--) {
            text = Typos.typo(text, random);
        }
        if (!english && random.chance(0.02)) {
            return Pinyin.spell(text);
        }
        if (random.chance(0.06)) {
            String contact = stranger(english, random)
                    + (random.chance(0.7) ? " 139" + random.between(10_000_000, 99_999_999) : "");
            text = random.chance(0.5) ? contact + " " + text : text + " " + contact;
        }
        if (!english && random.chance(0.06)) {
            text += separator(random) + Words.pick("REMARK", random);
        }
        return text;
    }

    private String divisions(int place, boolean english, RandomSource random) {
        String city = table.city(place);
        // People get the district wrong near its border, and name zones that are no district.
        String district = random.chance(0.03) && !table.profile(place).name().isEmpty()
                ? table.district(random.below(table.places().size()))
                : table.district(place);
        if (english) {
            return random.chance(0.15) ? district : "";
        }
        // A table that spans the country gives few divisions, and its queries give them all the same.
        if (city.isEmpty() && random.chance(0.4)) {
            String province =
                    random.chance(0.5) ? Words.pick("PROVINCE", random, Typos.randomIdeographs(2, random)) : "";
            String upper = Words.pick(
                    "DIVISIONS", random, Typos.randomIdeographs(2, random), Typos.randomIdeographs(2, random));
            return province + (district.isEmpty() ? upper : upper.substring(0, upper.length() / 2) + district);
        }
        return (random.chance(0.3) ? shorten(city, random) : "")
                + (random.chance(0.45) ? shorten(district, random) : "");
    }

    private static String shorten(String division, RandomSource random) {
        return random.chance(0.3) ? Divisions.stem(division).text() : division;
    }

    static String stranger(boolean english, RandomSource random) {
        return english
                ? Typos.randomLetters(random.between(3, 6), random) + " "
                        + Typos.randomLetters(random.between(4, 7), random)
                : Words.person(random);
    }

    static String separator(RandomSource random) {
        return random.pick(SEPARATORS);
    }
}
