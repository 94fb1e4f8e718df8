#include "profile/UrlList.h"
#include "base/Tr.h"
#include "support/Files.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace cw;
using namespace cw::test;

class UrlListTest : public QObject
{
    Q_OBJECT

private slots:
    void givesTheSameUrls_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "https://a.test/1\nhttps://b.test/x,y\n";
        QTest::newRow("CRLF, blanks and comments")
            << "# list\r\n\r\n  https://a.test/1  # first\r\n\r\nhttps://b.test/x,y";
        QTest::newRow("old Mac") << "https://a.test/1\rhttps://b.test/x,y\r";
        QTest::newRow("no scheme") << "a.test/1\nB.test/x,y";
        QTest::newRow("one column") << "URL\nhttps://a.test/1\nhttps://b.test/x,y";
        QTest::newRow("commas")
            << "name,url,note\n\"A, \"\"the\"\" first\",https://a.test/1,\"two\nlines\"\n,,\nB,\"https://b.test/x,y\",";
        QTest::newRow("semicolons under a title") << "Our pages;\n\nName;Page URL\nA;a.test/1\nB;https://b.test/x,y\n";
        QTest::newRow("tabs")
            << "Address	Referrer\nhttps://a.test/1	https://c.test/\nhttps://b.test/x,y	https://c.test/";
        QTest::newRow("no known heading") << "Nr;Seite\n1;https://a.test/1\n2;https://b.test/x,y";
        QTest::newRow("bookmarks")
            << "<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><DT><A HREF=\"https://a.test/1\" "
               "ICON_URI=\"https://c.test/\">https://d.test/</A>\n<DT><A HREF=\"https://b.test/x,y\">B</A>";
    }

    void givesTheSameUrls()
    {
        QFETCH(QString, text);
        const QTemporaryDir folder;
        const QString path = folder.filePath("list");
        for (const QByteArray &bytes :
             {text.toUtf8(), "\xEF\xBB\xBF" + text.toUtf8(),
              QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text))}) {
            writeFile(path, bytes);
            const Result<UrlList> list = loadUrlList({.listFile = path.toStdString()});
            QVERIFY2(list, qPrintable(getErrorMessage(list)));
            QCOMPARE(list->faults, QStringList());
            QCOMPARE(list->urls.size(), 2);
            QCOMPARE(list->urls[0].href() + ' ' + list->urls[1].href(), "https://a.test/1 https://b.test/x,y");
        }
    }

    void listsUnusableLinesByNumber()
    {
        const Result<UrlList> list = parseUrlList("a.test\r\n\r\nnot a url\r\ntodo\r\nmailto:x@a.test\r\nb.test");
        QCOMPARE(list->urls.size(), 2);
        QCOMPARE(list->faults.size(), 3);
        QVERIFY(list->faults[0].startsWith("Line 3") && list->faults[1].startsWith("Line 4") &&
                list->faults[2].startsWith("Line 5"));
    }

    void aRowWithoutItsUrlIsListedToo()
    {
        const Result<UrlList> list = parseUrlList("site name,URL\nA,a.test\nb.test\nC,");
        QCOMPARE(list->urls.size(), 1);
        QCOMPARE(list->faults, (QStringList{"Line 3: Column 2 holds no URL.", "Line 4: Column 2 holds no URL."}));
    }

    void commasInsideUrlsMakeNoTable()
    {
        QCOMPARE(parseUrlList("https://a.test/?at=1,2\nhttps://a.test/?at=3,4")->urls.at(1).href(),
                 "https://a.test/?at=3,4");
        QCOMPARE(parseUrlList("https://a.test/a;v=1\nhttps://a.test/b;v=2")->urls.at(1).href(), "https://a.test/b;v=2");
    }

    void saysSoIfItCannotTell()
    {
        QVERIFY(parseUrlList("from,to\nhttp://a.test/,http://b.test/").error().message.contains("Columns 1 and 2"));
        QVERIFY(parseUrlList("https://a.test/Smith,John\nhttps://a.test/Doe,Jane").error().message.contains("heading"));
        QVERIFY(parseUrlList("# nothing\n").error().message.contains("no usable URL"));
    }
};

QTEST_GUILESS_MAIN(UrlListTest)
#include "UrlListTest.moc"
