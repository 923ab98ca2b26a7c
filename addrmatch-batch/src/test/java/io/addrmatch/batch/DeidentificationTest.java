package io.addrmatch.batch;

import static io.addrmatch.batch.Tables.output;
import static io.addrmatch.batch.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeidentificationTest {
    private static List<String> kept(String csv, String... keep) throws IOException {
        return output(table("csv", csv), batch -> batch.deidentify(List.of(keep))).stream()
                .skip(1)
                .toList();
    }

    @Test
    void rowThatOnlyOmitsItsLastCellsKeepsItsId() throws IOException {
        assertThat(kept("科室,no,地址,备注\n内科,ZY-9,a\n外科,ZY-10,b\n内科,ZY-11,c,复诊\n内科,ZY-12\n", "科室", "no"))
                .containsExactly("内科,ZY-9,matched", "外科,ZY-10,matched", "内科,ZY-11,matched", "内科,ZY-12,matched");
    }

    @Test
    void shortRowKeepsItsIdThoughTheIdAboveHasAnotherForm() throws IOException {
        assertThat(kept("no,地址,备注\n急0011,望湖路1号,复诊\nZY-00002,望湖路2号\nA7,杭州市望湖路3号\nMZ20240105,西湖区望湖路4号,\n", "no"))
                .containsExactly("急0011,matched", "ZY-00002,matched", "A7,matched", "MZ20240105,matched");
        assertThat(kept("no,地址,备注\n987,望湖路1号,复诊\n123456,望湖路2号\n", "no")).last().isEqualTo("123456,matched");
    }

    @Test
    void rowThatLosesItsIdDoesNotTakeTheNextOnesWithIt() throws IOException {
        assertThat(kept("no,地址,备注\n补录 1,望湖路1号\n24/0002,望湖路2号\n24/0003,望湖路3号\n", "no"))
                .last()
                .isEqualTo("24/0003,matched");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3-2-501,小区东门快递柜",
                "B502,望湖路1号",
                "330106199001010000,杭州市望湖路1号",
                "139-0000-0000,杭州市望湖路1号",
                "0571-80000000,望湖路1号",
                "502,望湖路1号"
            })
    void secondHalfThatStartsWithANumberIsNoRow(String half) throws IOException {
        assertThat(kept("no,text,ward\nZY-0099,望湖路9号,内科\nZY-0100,翠微苑\n" + half + ",内科\n", "no"))
                .last()
                .isEqualTo(",invalid");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ZY-0100,张某,望湖路91号3栋502,复诊", "ZY-0100,张某,李某,内科,杭州市望湖路91号"})
    void cellTooFewOrTooManyBeforeTheAddressLeavesOnlyTheId(String row) throws IOException {
        assertThat(kept("no,name,ward,text,note\nZY-0099,王某,内科,望湖路90号,复诊\n" + row + "\n", "no", "ward"))
                .last()
                .isEqualTo("ZY-0100,,invalid");
    }

    @Test
    void addressWithNoUsualWordIsNoShiftThoughOtherColumnsHaveAddresses() throws IOException {
        assertThat(kept("no,户籍,text,note,day\n1,,望湖路1号,,9\n2,杭州市望湖路,听澜湾,杭州市望湖路自取,9\n3,西湖区翠微苑,听澜湾\n", "no"))
                .containsExactly("1,matched", "2,matched", "3,matched");
    }

    @Test
    void wardThatIsOneColumnLateShowsAShift() throws IOException {
        assertThat(kept("no,text,ward,note\n1,望湖路,内科,\n2,翠微苑,张某,内科\n3,翠微苑,外科,复诊\n", "no", "ward"))
                .containsExactly("1,内科,matched", "2,,invalid", "3,外科,matched");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2,翠微苑\n3栋502,A",
                "2,翠微苑,A\n张某,望湖路1号",
                "2,翠微苑,A\n13900000000,望湖路1号",
                "2,翠微苑\n张某,3栋,A",
                "2,翠微苑\n13900000000,A",
                "2,翠微苑\n\n张某,3栋,A",
                "2,翠微苑,A\n张某,13900000000",
                "2,翠微苑,3栋502,A",
                "2,翠微苑,3栋502,",
                "2,翠微苑,A\n3栋502 张某,放门口,谢谢,再见"
            })
    void pieceOfAnAddressIsNeverKept(String broken) throws IOException {
        List<String> lines = kept("no,text,ward\n1,a,A\n" + broken + "\n3,a,A\n", "no", "ward");

        assertThat(lines).contains(",,invalid").startsWith("1,A,matched").endsWith("3,A,matched");
        assertThat(String.join("", lines)).doesNotContain("栋", "张", "139");
    }

    @Test
    void cellAfterTheAddressInAShortRowMayHaveShiftedButTheIdStays() throws IOException {
        assertThat(kept("no,text,ward,note\n1,翠微苑,3栋502\n", "no", "ward")).containsExactly("1,,invalid");
    }

    @Test
    void extraSeparatorIsSeenThoughAMissingLastCellHidesIt() throws IOException {
        assertThat(kept("no,text,ward,note\n1,望湖路,内科,\n2,翠微苑,3栋502,外科\n", "no", "ward"))
                .last()
                .isEqualTo("2,,invalid");
        assertThat(kept("no,text,day,note\n1,望湖路,2024-01-05,\n2,翠微苑,张某,2024-01-06\n", "no", "day"))
                .last()
                .isEqualTo("2,,invalid");
    }

    @Test
    void roomAfterTheAddressIsNotKeptWhateverTheRowAboveHas() throws IOException {
        assertThat(kept("no,text,ward,note\n1,翠微苑,3栋502,外科\n2,望湖路,,\n3,翠微苑,5栋601,外科\n4,翠微苑,7栋,外科\n", "no", "ward"))
                .containsExactly("1,,invalid", "2,,matched", "3,,invalid", "4,,invalid");
    }

    @Test
    void addresseeAfterTheAddressIsNotKeptButAParcelsStatusIs() throws IOException {
        assertThat(kept("no,text,ward,note\n1,望湖路,运输中,\n2,翠微苑,张某收,内科\n3,翠微苑,已签收,内科\n", "no", "ward"))
                .containsExactly("1,运输中,matched", "2,,invalid", "3,已签收,matched");
    }

    @Test
    void wardsThatReadLikeFloorsAreKept() throws IOException {
        assertThat(kept("no,text,ward,note\n1,望湖路,急诊,\n2,翠微苑,5楼,\n", "no", "ward"))
                .last()
                .asString()
                .startsWith("2,5楼,");
        assertThat(kept("no,text,ward,note\n1,望湖路,3号楼,\n2,翠微苑,5楼,a\n", "no", "ward"))
                .last()
                .asString()
                .startsWith("2,5楼,");
    }

    @Test
    void rowsBetweenStrayQuotesAreNotKeptAsACell() throws IOException {
        assertThat(kept("no,note,name,text,ward\n1,\"感冒,张某,翠微苑\n无号,伤口\",李某,望湖路,A\n", "no", "note"))
                .containsExactly("1,,invalid");
    }

    @ParameterizedTest
    @ValueSource(strings = {"目的地", "户籍地址", "户籍"})
    void columnOfAddressesCannotBeKept(String column) {
        TableFile file = table("csv", "区,目的地,户籍地址,户籍\na,b,c,d\n").field("address", List.of("区", "目的地"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> output(file, batch -> batch.deidentify(List.of("区", column))))
                .withMessageContaining(column + " holds an address");
    }

    @Test
    void pickingAColumnDoesNotLetItThrough() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> output(table("csv", "text\na\n"), batch -> {
                    batch.deidentify(List.of());
                    batch.columns(List.of("name"));
                }))
                .withMessageContaining("--keep result_name");
    }
}
