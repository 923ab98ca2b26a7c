package io.addrmatch.batch;

import static io.addrmatch.batch.Tables.cells;
import static io.addrmatch.batch.Tables.table;
import static io.addrmatch.batch.Tables.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.Location;
import io.addrmatch.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1\t\"a\tx\n2\tb\tx\n3\tc\"\tx\n",
                "1\t\"a\n2\tb\tx\n3\tc\"\tx\n",
                "1\t\"a\tx\n2\tb\tx\n3\tc\"\n",
                "1\ta\t\"x\n2\tb\"\tx\n3\tc\tx\n",
                "1\t\"a\tx\"\n2\t\"b\"b\tx\n3\t\"c\tx\n"
            })
    void strayQuotesInTsvLeaveEveryLineARow(String rows) throws IOException {
        assertThat(cells(table("tsv", "id\taddress\tnote\n" + rows)))
                .extracting(row -> row.get(0))
                .containsExactly("1", "2", "3");
    }

    @Test
    void cellThatExcelQuotedInTsvIsOneCell() throws IOException {
        assertThat(cells(table("tsv", "id\taddress\tnote\r\n1\t\"a\nb\"\t\"15\"\" \"\r\n2\t\"c\td\"\t\"\"\r\n")))
                .containsExactly(List.of("1", "a\nb", "15\" "), List.of("2", "c\td", ""));
    }

    @Test
    void quotedCellThatSwallowsRowsInCsvStopsTheRunUnlessItIsVouchedFor() throws IOException {
        String csv = "id,address,note\n1,a,x\n2,\"b,x\n3,c,x\n4,d\",x\n";

        assertThatThrownBy(() -> cells(table("csv", csv))).hasMessageContainingAll("lines 3 to 5", "--multiline");
        assertThat(cells(table("csv", csv).multiline())).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id,note,address,ward\n1,\"x,a\n2,x\",b,w\n", "id,address,ward\n1,\"a,3栋,w\n2,b\",w\n"})
    void swallowedRowIsKnownByItsIdWhereItsLineHasAnotherLength(String csv) {
        assertThatThrownBy(() -> cells(table("csv", csv))).hasMessageContaining("lines 2 to 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tsv"})
    void inOneColumnQuotedAddressesStopTheRunButAContactsLinesDoNot(String format) throws IOException {
        assertThatThrownBy(() -> cells(table(format, "地址\n\"青澜区望湖路\n松桥区长乐路\n白鹭区芦花路\"\n")))
                .hasMessageContaining("lines 2 to 4");
        assertThat(cells(table(format, "地址\n\"张三\n云溪市青澜区\n望湖路18号\"\n"))).hasSize(1);
    }

    @Test
    void onlyColumnMayBeNamedByItsNumber() throws IOException {
        assertThat(texts(table("txt", "a\nb\n").noHeader().field("address", List.of("1"))))
                .containsExactly("a", "b");
    }

    @Test
    void addressWithCommasAndLineBreaksIsOneCell() throws IOException {
        assertThat(texts(table("csv", "id,address,note\n1,\"No. 7, Wanghu Rd\nYunxi\",x\n2,\"a\nb\nc\",x\n")))
                .containsExactly("No. 7, Wanghu Rd\nYunxi", "a\nb\nc");
    }

    @Test
    void textWithNoHeaderHasOneAddressALineAndSaysSo() throws IOException {
        List<String> notes = new ArrayList<>();

        assertThat(texts(table("txt", "\"老王\"饭店\n无地址\n望湖路1号,3栋\n长乐路\"\n").notesTo(notes::add)))
                .containsExactly("\"老王\"饭店", "无地址", "望湖路1号,3栋", "长乐路\"");
        assertThat(notes).singleElement().asString().contains("no header");
    }

    @Test
    void tableWithNoHeaderIsRefusedWithoutBeingQuotedUntilItsColumnIsNamed() throws IOException {
        String rows = "张三,翠微苑三期\n李四,望湖路\n";

        assertThatThrownBy(() -> texts(table("csv", rows)))
                .hasMessageContaining("--no-header and --column NUMBER")
                .hasMessageNotContaining("张三");
        assertThatThrownBy(() -> texts(table("csv", rows).noHeader())).hasMessageContaining("[column_1, column_2]");
        assertThat(texts(table("csv", rows).noHeader().field("address", List.of("2"))))
                .containsExactly("翠微苑三期", "望湖路");
        assertThat(texts(table("lines", rows))).containsExactly("张三,翠微苑三期", "李四,望湖路");
    }

    @Test
    void anyDelimiterMayBeNamed() throws IOException {
        assertThat(cells(table("txt", "id||address\n1||a|b\n").delimiter("||"))).containsExactly(List.of("1", "a|b"));
    }

    @Test
    void unnamedFirstColumnDoesNotHideTheDelimiter() throws IOException {
        assertThat(cells(table("txt", "\taddress\n0\ta\n"))).containsExactly(List.of("0", "a"));
    }

    @Test
    void tableJoinedOnWithItsColumnsInAnotherOrderStopsTheRun() {
        assertThatThrownBy(() -> texts(table("csv", "id,地址\n" + "1,a\n".repeat(30) + "地址,id\nb,2\n")))
                .hasMessageContaining("row 32 is a header");
    }

    @Test
    void repeatedHeaderIsNoRowAndHivesNullIsNoText() throws IOException {
        assertThat(texts(table("csv", "id,区,地址\n1,\\N,a\n\uFEFFid,区,地址\n2,\\N,\\N\n")))
                .containsExactly("a", "");
        assertThat(PlaceFile.read(table("csv", "name,address,lng,lat\na,\\N,120,30\nname,address,lng,lat\n"))
                        .table()
                        .requireNoBadRows())
                .containsExactly(Place.of("1", "a", "", new Location(120, 30)));
    }
}
