package io.addrmatch.batch;

import static io.addrmatch.batch.Tables.cells;
import static io.addrmatch.batch.Tables.output;
import static io.addrmatch.batch.Tables.table;
import static io.addrmatch.batch.Tables.texts;
import static io.addrmatch.batch.Tables.workbook;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTest {
    @Test
    void mergedCellIsInEachOfItsRowsButInOneColumn() throws IOException {
        TableFile file = workbook("id|区|地址\n1|南关区|a\n2||b\n3|c|\n||", "B2:B3", "A4:A5", "B4:C5");

        assertThat(cells(file))
                .containsExactly(List.of("1", "南关区", "a"), List.of("2", "南关区", "b"), List.of("3", "c", ""));
    }

    @Test
    void addressIsAllThatLiesUnderAMergedHeading() throws IOException {
        assertThat(List.of(
                        texts(workbook("名单\nid|住址\n|区|详细地址|室\n1|a|b|c", "A1:D1", "A2:A3", "B2:D2")),
                        texts(workbook("住址\n区|路|室\na|b|c", "A1:C1")),
                        texts(workbook("id|住址\n1|a|b|c", "B1:D1"))))
                .containsOnly(List.of("a b c"));
    }

    @Test
    void mergedTitleIsNoHeadingAndAnotherHeadingHidesNoName() throws IOException {
        assertThat(output(workbook("名单\nid|地址\n1|a", "A1:B1"), batch -> {}))
                .containsExactly("id,地址,result_status", "1,a,matched");
        assertThat(output(workbook("id|收件人\n|姓名|地址\n1|张三|a", "A1:A2", "B1:C1"), batch -> {}))
                .containsExactly("id,收件人/姓名,收件人/地址,result_status", "1,张三,a,matched");
    }

    @Test
    void oneOfTwoHeadingsMayBeNamed() throws IOException {
        TableFile file = workbook("户籍地址||现住址\n区|门牌|区|门牌\na|b|c|d", "A1:B1", "C1:D1");

        assertThat(texts(file.field("address", List.of("现住址")))).containsExactly("c d");
    }

    @Test
    void oldWorkbookIsReadAsItIsShown() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            var sheet = book.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("地址");
            var row = sheet.createRow(1);
            row.createCell(0).setCellValue("翠微苑");
            row.createCell(1).setCellValue(LocalDate.of(2026, 3, 1));
            row.createCell(2).setCellValue(7);
            List<String> formats = List.of("yyyy/m/d", "00000");
            for (int i = 0; i < formats.size(); i++) {
                var style = book.createCellStyle();
                style.setDataFormat(book.createDataFormat().getFormat(formats.get(i)));
                row.getCell(i + 1).setCellStyle(style);
            }
            sheet.createRow(2).createCell(2).setCellValue(13_900_000_000.0);
            sheet.addMergedRegion(CellRangeAddress.valueOf("A2:A3"));
            book.write(bytes);
        }

        assertThat(cells(table("xls", bytes.toByteArray())))
                .containsExactly(List.of("翠微苑", "2026-03-01", "00007"), List.of("翠微苑", "", "13900000000"));
    }

    @Test
    void sparsestWorkbookThatTheStandardAllowsIsRead() throws IOException {
        Map<String, String> parts = Map.of(
                "xl/workbook.xml",
                "<workbook xmlns:r='r'><sheets><sheet name='1' r:id='a'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<R><Relationship Id='a' Target='/xl/Sheet.xml'/></R>",
                "xl/sheet.xml",
                """
                <x:worksheet xmlns:x='x'><x:row><x:c t='inlineStr'><x:is><x:t>地址</x:t></x:is></x:c></x:row><x:row>
                <x:c t='inlineStr'><x:is><x:r><x:t>翠微</x:t></x:r><x:r><x:t>苑</x:t></x:r><x:rPh><x:t>cui</x:t></x:rPh></x:is></x:c>
                <x:c t='d' s='9'><x:v>2026-03-01T08:30:00</x:v></x:c><x:c s='9'><x:f>1+1</x:f><x:v>2</x:v></x:c>
                <x:c t='b'><x:v>1</x:v></x:c></x:row></x:worksheet>""");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }

        assertThat(cells(table("xlsx", bytes.toByteArray())))
                .containsExactly(List.of("翠微苑", "2026-03-01 08:30:00", "2", "true"));
    }

    @Test
    void reviewFileHasADropDownAFrozenHeaderAndColumnsThatFit(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("review.xlsx");
        ReviewFile review = new ReviewFile(TableFile.of(path));
        review.add("青澜区望湖路18号", Status.NO_MATCH, List::of);
        review.write();

        try (ZipFile zip = new ZipFile(path.toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml"))
                                    .readAllBytes(),
                            UTF_8))
                    .contains("sqref=\"D2:D1048576\"", "&quot;a,b,c,d,e,f,none&quot;", "showErrorMessage=\"false\"")
                    .contains("state=\"frozen\"", "min=\"1\" max=\"1\" width=\"18.0\"");
        }
    }
}
