package io.addrmatch.train.noise;

import io.addrmatch.core.text.AddressText;
import io.addrmatch.core.text.Door;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives a place's address as someone might type it. */
final class AddressNoise {
    private static final List<String> CHINESE_ROOMS =
            List.of("%d楼", "%df", "%d栋%d单元%d0%d", "%d栋%d0%d室", "%d楼之%d", " %d-%d-%d0%d", "%d单元%d楼%d号", "b座%d0%d");
    private static final List<String> ENGLISH_ROOMS = List.of("flat %d, ", "unit %d ", "ground floor ", "room %d%d, ");
    private static final List<String> CHINESE_LANDMARKS =
            List.of("(%s旁)", "(%s对面)", "(近%s)", "(%s附近)", ",%s旁边", "(%s)");

    private final Tokens tokens;

    /** Where the address starts once its divisions are left out. */
    private final int start;

    /** The first door with a number, or else the first street. */
    private final @Nullable DoorSpan door;

    AddressNoise(String address) {
        AddressText text = AddressText.of(address);
        tokens = text.tokens();
        int first = 0;
        while (first < tokens.size() - 1 && tokens.role(first) == Role.DIVISION) {
            first++;
        }
        door = text.doors().stream()
                .filter(span -> span.door().hasNumber())
                .findFirst()
                .orElse(text.doors().isEmpty() ? null : text.doors().get(0));
        start = door == null ? first : Math.min(first, door.from());
    }

    boolean isEnglish() {
        return tokens.isLetter(0)
                || tokens.isLetter(1)
                || (door != null && door.door().street().isLetter(0));
    }

    boolean hasNumber() {
        return door != null && door.door().hasNumber();
    }

    boolean hasRoom() {
        return IntStream.range(0, tokens.size()).anyMatch(i -> tokens.role(i) == Role.INTERIOR);
    }

    String whole() {
        return Phrases.part(tokens, start, tokens.size());
    }

    /** Ends at the house number in Chinese, and at the street in English. */
    String upToDoor(Dice dice) {
        if (door == null) {
            return firstPart();
        }
        return Phrases.part(tokens, isEnglish() || dice.chance(0.3) ? door.from() : start, door.to());
    }

    String street(Dice dice) {
        return door == null
                ? firstPart()
                : Phrases.part(tokens, isEnglish() || dice.chance(0.3) ? door.streetFrom() : start, door.streetTo());
    }

    /** Gives the building or the like that follows the door, or else what comes before the first comma. */
    String building() {
        return door == null || isEnglish() ? firstPart() : Phrases.part(tokens, door.to(), tokens.size());
    }

    String cutShort(Dice dice) {
        int least = door == null ? tokens.size() / 2 : door.to();
        return least >= tokens.size()
                ? whole()
                : Phrases.part(tokens, start, tokens.wordEnd(dice.between(least, tokens.size() - 1)));
    }

    /** Gives the house number without its sub-number or the end of its range. */
    String mainNumber(Dice dice) {
        return shifted(0, dice);
    }

    /** Gives a door some houses along, which may or may not be in the table. */
    String otherNumber(Dice dice) {
        return shifted(dice.between(1, dice.chance(0.7) ? 8 : 80) * (dice.chance(0.5) ? 1 : -1), dice);
    }

    /** Gives a sub-number so high that the table will hardly have it, for tables with too few to learn from. */
    String unlikelySubNumber(Dice dice) {
        return hasNumber() && !isEnglish() ? mainNumber(dice) + "之" + dice.between(40, 99) + "号" : street(dice);
    }

    /** Gives this door or, as often, one on its street that the table may well lack. */
    String anyDoor(Dice dice) {
        return dice.chance(0.5) ? upToDoor(dice) : otherNumber(dice);
    }

    /** Adds a floor or a room, unless the address has one of its own. */
    String withRoom(String address, Dice dice) {
        if (address.isEmpty() || hasRoom()) {
            return address;
        }
        String room = String.format(
                Locale.ROOT,
                dice.pick(isEnglish() ? ENGLISH_ROOMS : CHINESE_ROOMS),
                dice.between(1, 15),
                dice.between(1, 6),
                dice.between(1, 9),
                dice.between(1, 6));
        if (hasNumber()
                && door != null
                && door.door().sub() == Door.NONE
                && address.endsWith("号")
                && dice.chance(0.1)) {
            return address.substring(0, address.length() - 1) + "-" + dice.between(1, 9) + "-" + dice.between(101, 909);
        }
        return isEnglish() ? room + address : Phrases.join(address, room);
    }

    String withLandmark(String address, String landmark, Dice dice) {
        return address + (isEnglish() ? ", near %s," : dice.pick(CHINESE_LANDMARKS)).formatted(landmark);
    }

    private String shifted(int houses, Dice dice) {
        if (door == null || !door.door().hasNumber()) {
            return whole();
        }
        int number = Math.max(1, door.door().number() + houses);
        return isEnglish() ? number + " " + street(dice) : street(dice) + number + "号";
    }

    private String firstPart() {
        int end = Math.min(start + 1, tokens.size());
        while (!tokens.punctuationBefore(end)) {
            end++;
        }
        return Phrases.part(tokens, start, end);
    }
}
