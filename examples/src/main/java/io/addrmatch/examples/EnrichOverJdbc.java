package io.addrmatch.examples;

import io.addrmatch.AddressParser;
import io.addrmatch.Division;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Fills in {@code status} and {@code township_code} from {@code address}, for the rows of the table {@code patients} that have
 * no status yet. It commits a page at a time, so it can be stopped and run again. The argument is a JDBC URL.
 */
public final class EnrichOverJdbc {
    private static final String NEXT_PAGE =
            "SELECT id, address FROM patients WHERE status IS NULL AND id > ? ORDER BY id LIMIT 1000";
    private static final String UPDATE = "UPDATE patients SET status = ?, township_code = ? WHERE id = ?";

    private EnrichOverJdbc() {}

    public static void main(String[] args) throws SQLException {
        try (AddressParser parser = AddressParser.china();
                Connection database = DriverManager.getConnection(args[0]);
                PreparedStatement select = database.prepareStatement(NEXT_PAGE);
                PreparedStatement update = database.prepareStatement(UPDATE)) {
            database.setAutoCommit(false);
            for (var page = read(select, Long.MIN_VALUE); !page.isEmpty(); page = read(select, page.lastKey())) {
                Iterator<ParsedAddress> results =
                        parser.parseAll(List.copyOf(page.values())).iterator();
                for (long id : page.keySet()) {
                    ParsedAddress address = results.next();
                    update.setString(1, address.status().name());
                    update.setString(2, address.township().map(Division::code).orElse(null));
                    update.setLong(3, id);
                    update.addBatch();
                }
                update.executeBatch();
                database.commit();
            }
        }
    }

    private static SortedMap<Long, ParseQuery> read(PreparedStatement select, long after) throws SQLException {
        SortedMap<Long, ParseQuery> page = new TreeMap<>();
        select.setLong(1, after);
        try (ResultSet rows = select.executeQuery()) {
            while (rows.next()) {
                page.put(rows.getLong("id"), ParseQuery.of(Objects.toString(rows.getString("address"), "")));
            }
        }
        return page;
    }
}
