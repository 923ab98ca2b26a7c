package io.addrmatch.batch;

import io.addrmatch.AddressParser;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.Division;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import io.addrmatch.ParsedAddress.Alternative;
import io.addrmatch.Part;
import io.addrmatch.Part.Kind;
import io.addrmatch.batch.format.Row;
import io.addrmatch.spi.Conversion;
import io.addrmatch.spi.ResultFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Batch} through a parser, which the caller closes. The text is the table's field {@code address}. Names and phone
 * numbers get no column, unless {@link #contacts} asks for them.
 */
public final class ParseBatch extends Batch<ParseQuery, ParsedAddress> {
    private final AddressParser parser;
    private @Nullable Field nearColumn;
    private boolean contacts;

    public ParseBatch(AddressParser parser) {
        this.parser = parser;
    }

    /** Names a column with each row's home area. A row where it is empty has the parser's own. */
    public ParseBatch nearColumn(String name) {
        nearColumn = Field.named(name);
        return this;
    }

    /** Adds the columns {@code person} and {@code phone}. A batch that is also de-identified is refused. */
    public ParseBatch contacts() {
        contacts = true;
        return this;
    }

    @Override
    Layout layout() {
        Layout text = TextColumns.layout();
        return nearColumn == null ? text : text.needing(nearColumn);
    }

    @Override
    ParseQuery query(Table table, Row row) {
        Header header = table.header();
        return new ParseQuery(table.text().text(row), nearColumn == null ? "" : header.get(row, nearColumn));
    }

    @Override
    ParseQuery placeholder() {
        return ParseQuery.of("");
    }

    @Override
    Stream<ParsedAddress> answer(Stream<ParseQuery> queries) {
        return parser.parseAll(queries);
    }

    @Override
    ParsedAddress invalid(String message) {
        return ParsedAddress.invalid("", message);
    }

    @Override
    Outcome outcome(ParsedAddress result) {
        return new Outcome(result.status(), result.level(), result.flags());
    }

    @Override
    List<ResultColumn<ParsedAddress>> columns(Selection selection, UnaryOperator<Location> toOutput) {
        List<ResultColumn<ParsedAddress>> columns = ResultColumn.of(
                ResultFields.PARSED, selection, result -> result.location().map(toOutput));
        if (contacts) {
            if (selection.keep().isPresent()) {
                throw new IllegalArgumentException(
                        "--contacts writes names and phone numbers, so it cannot go with --deidentify");
            }
            columns.add(ResultColumn.text("person", result -> result.text(Kind.PERSON)));
            columns.add(ResultColumn.text("phone", ParsedAddress::phone));
        }
        return columns;
    }

    @Override
    List<Part> parts(ParsedAddress result) {
        return result.parts();
    }

    @Override
    List<ReviewFile.Choice> choices(ParsedAddress result) {
        List<ReviewFile.Choice> choices = new ArrayList<>();
        result.compound()
                .ifPresent(compound -> choices.add(
                        ReviewFile.Choice.ofId(compound.id(), path(result, Level.TOWNSHIP) + compound.name())));
        for (Alternative other : result.alternatives()) {
            choices.add(
                    other.level() == Level.COMPOUND
                            ? ReviewFile.Choice.ofId(other.key(), other.path())
                            : ReviewFile.Choice.ofCode(other.key(), other.path()));
        }
        if (result.compound().isEmpty() && !result.code().isEmpty()) {
            choices.add(ReviewFile.Choice.ofCode(result.code(), path(result, Level.VILLAGE)));
        }
        return choices;
    }

    /** A municipality is both province and city, and is written once. */
    private static String path(ParsedAddress result, Level finest) {
        return result.divisions().stream()
                .filter(division -> division.level().compareTo(finest) >= 0)
                .filter(division -> division.level() != Level.CITY
                        || !division.name().equals(result.divisions().get(0).name()))
                .map(Division::name)
                .collect(Collectors.joining());
    }

    @Override
    String reviewText(ParseQuery query, ParsedAddress result) {
        return parser.reviewText(query, result);
    }

    @Override
    Optional<CoordinateSystem> resultSystem() {
        // The compounds' points would be mixed with the divisions', which are in a known system.
        return Optional.of(Conversion.requireDeclared(parser.outputSystem()));
    }

    @Override
    Map<String, String> versions() {
        return parser.versions();
    }
}
