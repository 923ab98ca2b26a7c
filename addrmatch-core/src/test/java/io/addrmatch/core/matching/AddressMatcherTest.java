package io.addrmatch.core.matching;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.Rarity;
import io.addrmatch.core.text.Tokens;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressMatcherTest {
    private static final Rarity RARITY = new Rarity(new GramIndex.Builder().build(), 1);

    @ParameterizedTest(name = "{0} against {1} {2}")
    @CsvSource(delimiter = '|', textBlock = """
            听澜花园3栋            | 听澜花园     | ''               | NAME_LITERAL         | NAME_IN_ROAD
            听蓝花园               | 听澜花园     | ''               | SOUND_ALIKES         | NAME_LITERAL
            听澜花园二期           | 听澜花园     | ''               | BEFORE_PART          | NAME_ENDS_SPAN
            听澜花园三期           | 听澜花园二期 | ''               | NAME_NUMBER_CONFLICT | NAME_WHOLE
            听澜路5号              | 听澜小区     | ''               | NAME_IN_ROAD         | NAME_IN_ESTATE
            听澜花园对面           | 听澜花园     | ''               | BESIDE               | UNEXPLAINED_WEIGHT
            半山咖啡(银杏路店)对面 | 半山咖啡     | ''               | BESIDE               | NAME_IN_ROAD
            听澜花园 王某某        | 听澜花园     | ''               | UNEXPLAINED_ASIDE    | UNEXPLAINED_WEIGHT
            望湖路十八号           | ''           | 望湖路18号       | HOUSE_NUMBER_AGREES  | NUMBER_CONFLICT
            望湖路甲18号           | ''           | 望湖路18号       | NUMBER_AGREES        | HOUSE_NUMBER_AGREES
            望湖路18号三号楼       | ''           | 望湖路18号3栋    | LEVELS_AGREE         | LEVELS_DIFFER
            望湖路18号8栋          | ''           | 望湖路18号9栋    | LEVELS_DIFFER        | LEVELS_AGREE
            望湖路18号 310012      | ''           | 望湖路18号       | QUERY_WHOLE          | UNEXPLAINED_WEIGHT
            5 Mill Road, Leeds, United Kingdom | '' | 5 Mill Road, Leeds | QUERY_WHOLE     | UNEXPLAINED_TOWNSHIP
            云溪交大青澜校区云溪交大青澜校区北园24号楼 | 云溪交通大学青澜校区南园24幢 | '' | NAME_NUMBER_CONFLICT | NAME_WHOLE
            望二街小学             | 望三街小学   | 望二西路5号      | NAME_NUMBER_CONFLICT | NAME_WHOLE
            听澜西苑               | 听澜苑       | ''               | NAME_NUMBER_CONFLICT | NAME_WHOLE
            江苏省口腔医院         | 南京市口腔医院 | ''             | NAME_CONTRADICTED    | SOUND_ALIKES
            南京市秦淮区口腔医院   | 南京市口腔医院 | ''             | NAME_START           | NAME_CONTRADICTED
            听澜医院江北院区       | 听澜医院     | ''               | BRANCH_CONTRADICTED  | NAME_CONTRADICTED
            听澜医院住院部         | 听澜医院     | ''               | NAME_WHOLE           | BRANCH_CONTRADICTED
            南京市银杏路苏州银行   | 南京银行     | ''               | NAME_CONTRADICTED    | NAME_WHOLE
            南京口腔医院           | 南京市口腔医院 | ''             | NAME_START           | NAME_CONTRADICTED
            中国银行               | 中国建设银行 | ''               | NAME_CONTRADICTED    | NAME_WHOLE
            听澜润园               | 听澜小区     | ''               | NAME_CONTRADICTED    | NAME_WHOLE
            听澜花园               | 听澜小区     | ''               | STEM_WHOLE           | NAME_CONTRADICTED
            """)
    void pairHasOneFeatureAndLacksAnother(String text, String name, String address, Feature present, Feature absent) {
        AnalysedAddress query = AnalysedAddress.of(text);
        Profile row = Profile.of(AnalysedAddress.of(name), Tokens.EMPTY, AnalysedAddress.of(address))
                .weighed(RARITY);

        Comparison pair = new AddressMatcher(query.with(RARITY.weigh(query.tokens())), false).compare(row);

        assertThat(List.of(pair.has(present), pair.has(absent))).containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "半山咖啡望二路店, 望三路店, NAME_NUMBER_CONFLICT",
        "半山咖啡银杏东店, 银杏店, NAME_NUMBER_CONFLICT",
        "半山咖啡下沙园区, 银杏园区, BRANCH_CONTRADICTED"
    })
    void anotherBranchIsNoticed(String text, String branch, Feature feature) {
        AnalysedAddress query = AnalysedAddress.of(text);
        Profile row = Profile.of(
                        AnalysedAddress.of("半山咖啡"), AnalysedAddress.of(branch).tokens(), AnalysedAddress.of(""))
                .weighed(RARITY);

        assertThat(new AddressMatcher(query.with(RARITY.weigh(query.tokens())), false)
                        .compare(row)
                        .has(feature))
                .isTrue();
    }
}
