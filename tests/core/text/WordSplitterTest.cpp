#include "text/WordSplitter.h"
#include "base/Tr.h"

#include <QTest>

using namespace cw;

class WordSplitterTest : public QObject
{
    Q_OBJECT

private slots:
    void splits_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("ASCII") << "Hello, java.util.List<T> 42"
                               << "hello java util list t 42";
        QTest::newRow("accents and case") << "Crème BRÛLÉE Straße"
                                          << "creme brulee strasse";
        QTest::newRow("Cyrillic") << "Привет, МИР"
                                  << "привет мир";
        QTest::newRow("compatibility forms") << "ﬁne Ｗｉｄｅ"
                                             << "fine wide";
        QTest::newRow("soft hyphen") << "hy\u00adphen"
                                     << "hyphen";
        QTest::newRow("no-break space") << "a\u00a0"
                                           "b—c"
                                        << "a b c";
        QTest::newRow("Chinese") << "北京大学"
                                 << "北京 京大 大学 学";
        QTest::newRow("mixed scripts") << "Qt入門book"
                                       << "qt 入門 門 book";
        QTest::newRow("nothing") << "— … !"
                                 << "";
    }

    void splits()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const std::string utf8 = text.toStdString();
        QStringList words;
        for (WordSplitter splitter(utf8); splitter.next();)
            words << toQString(splitter.word());
        QCOMPARE(words.join(' '), expected);
    }
};

QTEST_GUILESS_MAIN(WordSplitterTest)
#include "WordSplitterTest.moc"
