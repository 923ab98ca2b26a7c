"""Times one Spark core beside one thread of the library, in the same JVM and on the same distinct rows.

spark-submit --master 'local[1]' --jars $JAR --py-files $JAR spark_rate.py ROWS FILE [INDEX]

The rows are made as in command_line.py. With an index it geocodes, and otherwise it parses. Spark's time includes reading
the cached rows and building every struct; the library's is that of a stream from texts to results.
"""
import pathlib
import sys
import tempfile
import time

from addrmatch_spark import Geocoder, Parser
from command_line import read_texts, write_rows
from pyspark.sql import SparkSession

count, source, *index = sys.argv[1:]
spark = SparkSession.builder.getOrCreate()
spark.sparkContext.setLogLevel("ERROR")
java = spark._jvm
api = java.io.addrmatch

with tempfile.TemporaryDirectory() as work:
    file = pathlib.Path(work, "rows.csv")
    write_rows(file, read_texts(source), int(count))
    rows = spark.read.csv(str(file), header=True).cache()
    rows.count()
    texts = getattr(rows._jdf, "as")(java.org.apache.spark.sql.Encoders.STRING()).collectAsList()


def queries(kind):
    """Maps the texts by kind.of in the JVM, since a call for each from Python would take minutes."""
    invoke = java.java.lang.invoke
    named = java.java.lang.Thread.currentThread().getContextClassLoader().loadClass
    of = invoke.MethodHandles.publicLookup().findStatic(named(kind), "of", invoke.MethodType.methodType(named(kind), named("java.lang.String")))
    function = invoke.MethodHandleProxies.asInterfaceInstance(named("java.util.function.Function"), of)
    return java.java.util.ArrayList(java.java.util.Arrays.asList(java.java.util.ArrayList(texts).stream().map(function).toArray()))


if index:
    engine = Geocoder(spark, index[0])
    frame = engine.geocode(rows, "address")
    own = api.Geocoder.open(java.java.io.File(index[0]).toPath(), api.GeocodeOptions.builder().threads(1).build())
    prepared, answer_all = queries("io.addrmatch.Query"), own.geocodeAll
else:
    engine = Parser(spark)
    frame = engine.parse(rows, "address")
    own = api.AddressParser.china(api.ParseOptions.builder().threads(1).build())
    prepared, answer_all = queries("io.addrmatch.ParseQuery"), own.parseAll
engine.register("answer")

runs = {
    "library": lambda: answer_all(prepared.stream()).count(),
    "DataFrame": frame.write.format("noop").mode("overwrite").save,
    "SQL": rows.selectExpr("address", "answer(address)").write.format("noop").mode("overwrite").save,
}
rates = dict.fromkeys(runs, 0)
for _ in range(3):
    for name, run in runs.items():
        start = time.perf_counter()
        run()
        rates[name] = max(rates[name], int(count) / (time.perf_counter() - start))
for name, rate in rates.items():
    print(f"{name}: {rate:,.0f} rows/s, {rate / rates['library']:.0%}")
