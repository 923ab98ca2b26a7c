package io.addrmatch.core.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A text that has been normalised and split into its parts, without knowing any table of places. */
public record AddressText(Tokens tokens, List<DoorSpan> doors, List<DivisionSpan> divisions, List<Landmark> landmarks) {

    public static AddressText of(String text) {
        return of(Tokenizer.tokenize(text));
    }

    /** Splits tokens, leaving alone the roles that some already have. */
    public static AddressText of(Tokens text) {
        Tokens tokens = Contacts.mark(text);
        List<DivisionSpan> divisions = DivisionSpan.find(tokens);
        Tokens.Marking marking = tokens.marking();
        for (DivisionSpan division : divisions) {
            marking.mark(Role.DIVISION, division.from(), division.to());
        }
        tokens = marking.tokens();

        List<DoorSpan> doors = new ArrayList<>(ChineseDoors.find(tokens));
        doors.addAll(EnglishDoors.find(tokens));
        doors.sort(Comparator.comparingInt(DoorSpan::from));
        tokens = Interiors.mark(tokens, doors);

        List<Landmark> landmarks = Landmark.find(tokens, doors);
        marking = tokens.marking();
        for (Landmark landmark : landmarks) {
            marking.mark(Role.RELATION, landmark.relation(), landmark.relationEnd());
            marking.mark(Role.LANDMARK, landmark.from(), landmark.to());
        }
        return new AddressText(marking.tokens(), doors, divisions, landmarks);
    }

    /** Returns this text with the same symbols in other roles or with other weights. */
    public AddressText with(Tokens tokens) {
        return new AddressText(tokens, doors, divisions, landmarks);
    }
}
