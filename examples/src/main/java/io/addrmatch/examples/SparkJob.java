package io.addrmatch.examples;

import static org.apache.spark.sql.functions.col;

import io.addrmatch.spark.SparkGeocoder;
import java.io.IOException;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Geocodes the column {@code query} of some CSV, and writes it back with each row's status and place. The arguments are an
 * index folder, the input, and a folder for the output.
 */
public final class SparkJob {
    private SparkJob() {}

    public static void main(String[] args) throws IOException {
        try (SparkSession spark = SparkSession.builder().appName("geocode").getOrCreate()) {
            SparkGeocoder geocoder = SparkGeocoder.open(spark, args[0], Map.of("threshold", "0.9"));
            Dataset<Row> orders = spark.read().option("header", true).csv(args[1]);
            geocoder.geocode(orders, col("query"))
                    .select(col("query"), col("result.status"), col("result.id"), col("result.lng"), col("result.lat"))
                    .write()
                    .option("header", true)
                    .csv(args[2]);
        }
    }
}
