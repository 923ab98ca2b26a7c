package io.addrmatch.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.examples.EnrichOverJdbc;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresIT {
    @TempDir
    Path folder;

    @Test
    void exampleEnrichesEveryRowOfATable() throws IOException, InterruptedException, SQLException {
        // PostgreSQL will not run as root, so it runs in a user namespace as somebody else.
        List<String> notRoot = List.of("unshare", "--map-user=1000", "--map-group=1000");
        Shell shell = new Shell(folder);
        int port = Shell.freePort();
        String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=test";
        shell.run(
                        notRoot,
                        Shell.tool("postgres/bin/initdb"),
                        "-D",
                        "data",
                        "-U",
                        "test",
                        "-E",
                        "UTF8",
                        "--no-locale",
                        "--no-sync")
                .succeeded();

        try (Shell.Running server = shell.start(
                notRoot, Shell.tool("postgres/bin/postgres"), "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "")) {
            server.awaiting("ready to accept connections");
            try (Connection database = DriverManager.getConnection(url);
                    Statement sql = database.createStatement()) {
                sql.execute(
                        "CREATE TABLE patients (id bigint PRIMARY KEY, address text, status text, township_code text)");
                sql.execute(
                        "INSERT INTO patients SELECT n, CASE WHEN n > 1 THEN '杭州余航区五常街道文一西路' || n || '号' END FROM generate_series(1, 2500) n");

                EnrichOverJdbc.main(new String[] {url});

                try (ResultSet counts = sql.executeQuery(
                        "SELECT string_agg(line, '; ' ORDER BY line) FROM (SELECT concat_ws(' ', status, township_code, count(*)) line FROM patients GROUP BY status, township_code) lines")) {
                    counts.next();
                    assertThat(counts.getString(1)).isEqualTo("INVALID 1; MATCHED 330110005 2499");
                }
            }
        }
    }
}
