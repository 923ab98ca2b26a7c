package io.addrmatch.batch;

import static io.addrmatch.batch.Tables.table;
import static io.addrmatch.batch.Tables.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.Label;
import io.addrmatch.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderTest {
    @ParameterizedTest
    @ValueSource(strings = {"收货地址", "*通讯地址", "户籍 地址", "\"详细\n地址\"", "地址（必填）", "【住址】", "Full Address:", "患者住址", "小区名称"})
    void addressIsFoundUnderItsUsualNames(String name) throws IOException {
        assertThat(texts(table("csv", "id,邮箱地址," + name + "\n1,a@b,翠微苑\n"))).containsExactly("翠微苑");
    }

    @ParameterizedTest
    @ValueSource(strings = {"poi名称", "门店名称", "小区名称", "名称(中文)"})
    void nameIsFoundUnderItsUsualNames(String name) throws IOException {
        assertThat(PlaceFile.read(table("csv", "类型名称," + name + ",经度(°),纬度(°)\n住宅,翠微苑,120,30\n"))
                        .table()
                        .requireNoBadRows())
                .extracting(Place::name)
                .containsExactly("翠微苑");
    }

    @Test
    void whereNoColumnFitsTheMessageListsThemAndTheOptionThatApplies() {
        String csv = "名单\n单号,所在小区位置\n1,a\n";

        assertThatThrownBy(() -> texts(table("csv", csv))).hasMessageContainingAll("[单号, 所在小区位置]", "--column NAME");
        assertThatThrownBy(() -> PlaceFile.read(table("csv", csv)))
                .hasMessageContainingAll("[单号, 所在小区位置]", "--field name=NAME")
                .hasMessageNotContaining("--column");
        assertThatThrownBy(() -> PlaceFile.read(table("csv", csv).secondary("--other-encoding")))
                .hasMessageContaining("rename")
                .hasMessageNotContaining("--");
    }

    @Test
    void whereSeveralFitNoneIsGuessed() {
        assertThatThrownBy(() -> texts(table("csv", "户籍地址,通讯地址\na,b\n")))
                .hasMessageContainingAll("[户籍地址, 通讯地址]", "--column NAME");
        assertThatThrownBy(() -> PlaceFile.read(table("csv", "name,经度(GPS),经度(高德),纬度\na,1,2,3\n")))
                .hasMessageContainingAll("[经度(GPS), 经度(高德)]", "--field lng=NAME");
    }

    @Test
    void titleOrValueThatIsAColumnsNameIsNotTheHeader() throws IOException {
        assertThat(texts(table("csv", "收货地址\n\nid,类型,地址\n1,户籍地址,翠微苑\n"))).containsExactly("翠微苑");
    }

    @Test
    void divisionsAreReadBeforeTheAddressOnceAndThatIsSaidOnce() throws IOException {
        List<String> notes = new ArrayList<>();
        TableFile file = table("csv", """
                详细地址,街道,区,市,省
                长沙臭豆腐,,南关区,长春市,吉林省
                朝阳路1号,,朝阳,北京市,北京市
                杭州市西湖区文三路,,西湖区,杭州市,浙江省
                文三路,330106001,,,
                """);

        assertThat(texts(file.notesTo(notes::add)))
                .containsExactly("吉林省 长春市 南关区 长沙臭豆腐", "北京市 朝阳 朝阳路1号", "浙江省 杭州市西湖区文三路", "文三路");
        assertThat(notes).singleElement().asString().contains("省, 市, 区, 街道 before 详细地址");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            收货省,收货市,收货区,收货地址             | 吉林省 长春市 南关区 北京华联
            收件省份,收件城市,收件区县,收件人地址     | 吉林省 长春市 南关区 北京华联
            现住址省,现住址市,现住址县,现住址         | 吉林省 长春市 南关区 北京华联
            发货省,收货市,城市,收货地址               | 长春市 北京华联
            户籍省,户籍市,所在小区,所在小区地址       | 北京华联
            """)
    void divisionsThatAreNamedAfterTheAddressAreItsOwn(String header, String text) throws IOException {
        assertThat(texts(table("csv", header + "\n吉林省,长春市,南关区,北京华联\n"))).containsExactly(text);
    }

    @Test
    void reviewFileWithRetypedHeadersStillMeansItsCandidates() throws IOException {
        assertThat(LabelFile.places(table("csv", "Text,Decision,A,A Key\n半山咖啡,a,甲,id:7\n")))
                .containsExactly(new Label("半山咖啡", Optional.of("7"), "甲"));
    }

    @Test
    void firstAddressOfAListIsNoHeaderWhateverItEndsIn() throws IOException {
        assertThat(texts(table("txt", "青澜区望湖路 公司地址\n长乐路\n"))).containsExactly("青澜区望湖路 公司地址", "长乐路");
    }

    @Test
    void namedColumnIsReadAlone() throws IOException {
        assertThat(texts(table("csv", "区,地址\n南关区,a\n").field("address", List.of("地址"))))
                .containsExactly("a");
    }
}
