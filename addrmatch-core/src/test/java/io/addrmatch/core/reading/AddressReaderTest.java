package io.addrmatch.core.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.core.text.Tokenizer;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressReaderTest {
    /** Writes an address as {@code ROAD:望湖路 ROAD_NUMBER:18号}. */
    private static String describe(String text, Address address) {
        return address.spans().stream()
                .map(span -> span.kind() + ":"
                        + text.substring(
                                address.located().start(span.from()),
                                address.located().end(span.to() - 1)))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            long road             | 呼和浩特南路7号                    | ROAD:呼和浩特南路 ROAD_NUMBER:7号
            road of a gate        | 承露门外大街3号                    | ROAD:承露门外大街
            area before a road    | 枕溪村望湖路18号                   | LOCALITY:枕溪村 ROAD:望湖路
            numbered alley        | 西四北三条9号                      | ROAD:西四北三条 ROAD_NUMBER:9号
            section and lanes     | 望湖路二段60巷10弄9號3樓           | ROAD:望湖路二段 LANE:60巷 LANE:10弄 ROAD_NUMBER:9號 FLOOR:3樓
            Taiwan's neighbourhood | 台北市大安區枕溪里12鄰望湖路9號   | LOCALITY:枕溪里 GROUP:12鄰 ROAD:望湖路
            village group         | 枕溪村三组15号                     | LOCALITY:枕溪村 GROUP:三组 BUILDING:15号
            village team          | 枕溪村5队                          | GROUP:5队
            row                   | 枕溪村4排7号                       | GROUP:4排 BUILDING:7号
            ward                  | 枕溪村三坊8号                      | ROAD:三坊 ROAD_NUMBER:8号
            junction              | 望湖路与银杏路交叉口往北100米      | ROAD:望湖路 RELATION:与 ROAD:银杏路 RELATION:交叉口 RELATION:往北100米
            lettered courtyard    | 望湖路乙26号院3号楼                | ROAD_NUMBER:乙26号院 BUILDING:3号楼
            added number          | 望湖路7号增2号                     | ROAD_NUMBER:7号增2号
            list of numbers       | 望湖路41、43號                     | ROAD_NUMBER:41、43號
            range                 | 望湖路39-45号                      | ROAD_NUMBER:39-45号
            lettered unit         | 翠微小区6幢乙单元401               | BUILDING:6幢 UNIT:乙单元 ROOM:401
            door as a unit        | 翠微南里14楼3门502                 | BUILDING:14楼 UNIT:3门 ROOM:502
            dashed room           | 听澜花园7-1-1502                   | ESTATE:听澜花园 BUILDING:7 UNIT:1 ROOM:1502
            room in a lane        | 望湖路76弄21-603                   | LANE:76弄 BUILDING:21 ROOM:603
            lettered room         | 听澜花园5栋12C                     | BUILDING:5栋 ROOM:12C
            bare room             | 枕溪新村六巷12号407                | ROAD:六巷 ROAD_NUMBER:12号 ROOM:407
            estate with no suffix | 望湖路18号远山听澜3号楼            | ESTATE:远山听澜
            campus                | 望湖路18号云溪师范大学5号楼        | ESTATE:云溪师范大学
            postcode              | 望湖路18号2楼 100086               | FLOOR:2楼 POSTCODE:100086
            order number          | 望湖路18号3栋 订单号:20270104001   | LABEL:订单号 CONTACT:20270104001
            privacy code          | 枕溪村46号[8841]                   | BUILDING:46号 CONTACT:8841
            400 number            | 望湖路18号 400-800-1234            | ROAD_NUMBER:18号 CONTACT:400-800-1234
            extension             | 望湖路18号 13900000000转4321       | CONTACT:13900000000转4321
            remark                | 望湖路18号3栋 放前台               | BUILDING:3栋 REMARK:放前台
            rare surname          | 郗某某 望湖路18号                  | PERSON:郗某某
            compound surname      | 上官某某13900000000望湖路18号      | PERSON:上官某某
            Uyghur name           | 热依汗·阿不都望湖路18号            | PERSON:热依汗·阿不都 ROAD:望湖路
            Tibetan name          | 望湖路18号次仁卓玛                 | PERSON:次仁卓玛
            Mongolian name        | 斯琴高娃 听澜花园3栋               | PERSON:斯琴高娃
            name like a road      | 枕溪镇，陈大路，女，52岁           | PERSON:陈大路
            name before a road    | 刘敏望湖路18号                     | PERSON:刘敏 ROAD:望湖路
            name before an estate | 西湖区周磊听澜花园3栋              | PERSON:周磊 ESTATE:听澜花园
            surname in a road     | 陈家湾路18号                       | ROAD:陈家湾路
            English               | Flat 2, 14-16 Mill Road, Leeds     | ROOM:Flat 2 ROAD_NUMBER:14-16 ROAD:Mill Road
            numbered street       | 2nd Floor, 12 W 42nd St            | FLOOR:2nd Floor ROAD_NUMBER:12 ROAD:W 42nd St
            chat account          | 望湖路8号 微信号wxid_abc123        | CONTACT:wxid_abc123
            office tower          | 青澜ICC 2号写字楼35层              | BUILDING:2号写字楼 FLOOR:35层
            """)
    void eachKindIsRead(String kind, String text, String expected) {
        assertThat(describe(text, AddressReader.read(text)) + " ").contains(expected + " ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3号楼", "三栋", "3#", "３幢", "3#楼"})
    void buildingHasOneValueHoweverItIsWritten(String building) {
        Address address = AddressReader.read("听澜花园" + building + "2单元");
        Span span = address.spans().get(1);

        assertThat(span.kind()).isEqualTo(SpanKind.BUILDING);
        assertThat(address.value(span).hash()).isEqualTo(Tokenizer.tokenize("3").hash());
    }

    @Test
    void knownNameOutvotesTheShapeOfAPerson() {
        String text = "林语堂3号楼";
        KnownName known = new KnownName(KnownName.Source.ESTATE, 0, 3);

        assertThat(describe(text, AddressReader.read(text))).startsWith("PERSON:林语堂");
        assertThat(describe(text, AddressReader.read(Tokenizer.locate(text), List.of(known))))
                .startsWith("ESTATE:林语堂");
    }

    @ParameterizedTest
    @ValueSource(strings = {"云水间 黄花园", "云水间 王东里", "云水间放门卫", "云水间周末不收货"})
    void knownNameDoesNotRunOnIntoAPersonOrARemark(String text) {
        KnownName known = new KnownName(KnownName.Source.ESTATE, 0, 3);

        assertThat(AddressReader.read(Tokenizer.locate(text), List.of(known)).spans())
                .anyMatch(span -> span.to() == known.to());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "户籍：云溪市银杏路5号 现住：青澜区望湖路18号",
                "现住青澜区望湖路18号，户籍云溪市银杏路5号",
                "云溪市银杏路5号（户籍）青澜区望湖路18号（现住）",
                "云溪市银杏路5号，已搬到青澜区望湖路18号"
            })
    void currentAddressWins(String text) {
        Address address = AddressReader.read(text);

        assertThat(describe(text, address)).contains("ROAD:望湖路", "ELSEWHERE:银杏路");
        assertThat(address.rivals()).isEmpty();
    }

    @Test
    void secondAddressIsARivalUnlessItRepeatsTheFirst() {
        assertThat(AddressReader.read("杭州市西湖区银杏路5号 宁波市海曙区望湖路18号").rivals()).hasSize(1);
        assertThat(AddressReader.read("杭州市西湖区银杏路5号杭州市西湖区银杏路5号3栋").rivals()).isEmpty();
        assertThat(AddressReader.read("杭州市西湖区银杏路8号 杭州市西湖区银杏路18号").rivals()).hasSize(1);
        assertThat(AddressReader.read("河南省信阳市固始县 北京市朝阳区银杏路88号").rivals()).hasSize(1);
        assertThat(AddressReader.read("北京市海淀区银杏路10号 北京市昌平区翠微小区5号楼").rivals()).hasSize(1);
        assertThat(AddressReader.read("浙江省杭州市西湖区浙江省杭州市西湖区银杏路5号").rivals()).isEmpty();
        assertThat(AddressReader.read("西湖区银杏路5号浙江省图书馆").rivals()).isEmpty();
    }

    @Test
    void spansCoverEveryTokenButDashesInOrder() {
        String alphabet = "路街号巷弄栋单元楼室之附甲东一十12-、f B,(近旁对面王收现住户籍村小区\uFFFC";
        Random random = new Random(1);
        for (int round = 0; round < 50_000; round++) {
            String text = random.ints(random.nextInt(30), 0, alphabet.length())
                    .mapToObj(i -> alphabet.substring(i, i + 1))
                    .collect(Collectors.joining());
            Address address = AddressReader.read(text);
            int next = 0;
            for (Span span : address.spans()) {
                assertThat(span.from()).as(text).isEqualTo(address.tokens().isDash(next) ? next + 1 : next);
                next = span.to();
            }
            assertThat(next).as(text).isEqualTo(address.tokens().size());
            assertThat(AnalysedAddress.of(address).tokens().size()).isEqualTo(next);
        }
    }
}
