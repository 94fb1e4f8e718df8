#include "publish/TableWriter.h"

#include <QBuffer>
#include <QTest>

using namespace cw;

class TableWriterTest : public QObject
{
    Q_OBJECT

private slots:
    void csvKeepsTextAsText()
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        Output output(buffer);
        TableWriter table(output, TableFormat::Csv, {"a", "b", "c"});
        table.write({"=1+1", "say \"hi\",\nbye", QJsonValue()});
        table.write({"@x", -1, QJsonArray{"é"}});
        QCOMPARE(buffer.data(), "a,b,c\r\n'=1+1,\"say \"\"hi\"\",\nbye\",\r\n'@x,-1,\"[\"\"é\"\"]\"\r\n");
        QCOMPARE(asSpreadsheetText(" =1+1"), "' =1+1");
    }
};

QTEST_GUILESS_MAIN(TableWriterTest)
#include "TableWriterTest.moc"
