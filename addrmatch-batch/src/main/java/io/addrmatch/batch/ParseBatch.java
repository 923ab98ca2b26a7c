package io.addrmatch.batch;

import com.google.gson.JsonArray;
import io.addrmatch.AddressParser;
import io.addrmatch.Compound;
import io.addrmatch.Division;
import io.addrmatch.Level;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Part;
import io.addrmatch.Part.Kind;
import io.addrmatch.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Batch} through a parser, which the caller closes. Names and phone numbers get no column. */
public final class ParseBatch extends Batch<ParseQuery, ParsedAddress> {
    private static final List<Level> LEVELS =
            List.of(Level.PROVINCE, Level.CITY, Level.DISTRICT, Level.TOWNSHIP, Level.VILLAGE);
    private static final List<Kind> PARTS =
            List.of(Kind.ROAD, Kind.ROAD_NUMBER, Kind.BUILDING, Kind.UNIT, Kind.FLOOR, Kind.ROOM);

    private final AddressParser parser;
    private @Nullable Column nearColumn;

    public ParseBatch(AddressParser parser) {
        this.parser = parser;
    }

    /** Names a column with each row's home area. A row where it is empty has the parser's own. */
    public ParseBatch nearColumn(String name) {
        nearColumn = Column.named(name);
        return this;
    }

    @Override
    List<Column> otherColumns() {
        return nearColumn == null ? List.of() : List.of(nearColumn);
    }

    @Override
    BiFunction<String, Row, ParseQuery> queryReader(List<String> header) {
        int nearAt = nearColumn == null ? -1 : nearColumn.in(header);
        return (text, row) -> new ParseQuery(text, row.get(nearAt));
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
    Status status(ParsedAddress result) {
        return result.status();
    }

    @Override
    List<String> columns() {
        List<String> columns = new ArrayList<>(Cells.sharedHeader());
        LEVELS.forEach(level -> columns.add(Cells.label(level)));
        Collections.addAll(
                columns, "compound", "compound_id", "code", "district_code", "township_code", "location_level");
        PARTS.forEach(kind -> columns.add(Cells.label(kind)));
        Collections.addAll(columns, "rest", "masked");
        return columns;
    }

    @Override
    List<String> cells(ParsedAddress result) {
        JsonArray alternatives = new JsonArray();
        for (ParsedAddress.Alternative other : result.alternatives()) {
            alternatives.add(Cells.alternative(
                    other.level() == Level.COMPOUND ? "id" : "code", other.key(), other.name(), other.confidence()));
        }
        List<String> cells = Cells.shared(
                result.status(),
                result.confidence(),
                result.level(),
                result.flags(),
                result.location(),
                alternatives,
                result.message());
        for (Level level : LEVELS) {
            cells.add(Cells.asText(result.division(level).map(Division::name).orElse("")));
        }
        cells.add(Cells.asText(result.compound().map(Compound::name).orElse("")));
        cells.add(Cells.asText(result.compound().map(Compound::id).orElse("")));
        cells.add(result.code());
        cells.add(result.district().map(Division::code).orElse(""));
        cells.add(result.township().map(Division::code).orElse(""));
        cells.add(result.locationLevel().map(Cells::label).orElse(""));
        for (Kind kind : PARTS) {
            cells.add(result.text(kind));
        }
        cells.add(rest(result));
        cells.add(result.masked());
        return cells;
    }

    /** A compound that the graph does not have has no column of its own, and would otherwise be lost. */
    private static String rest(ParsedAddress result) {
        StringJoiner rest = new StringJoiner(" ");
        for (Part part : result.parts()) {
            if (part.kind() == Kind.REST
                    || (part.kind() == Kind.COMPOUND && result.compound().isEmpty())) {
                rest.add(part.text());
            }
        }
        return rest.toString();
    }
}
