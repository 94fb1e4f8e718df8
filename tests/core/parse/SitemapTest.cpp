#include "parse/Sitemap.h"
#include "base/Tr.h"
#include "profile/Option.h"

#include <QTest>

using namespace cw;

class SitemapTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("pages");
        QTest::addColumn<QString>("fault");
        QTest::newRow("Atom") << "<feed><link href='http://a.test/no'/><entry><link rel='edit' "
                                 "href='http://a.test/no'/><link href='http://a.test/1'/></entry></feed>"
                              << "http://a.test/1"
                              << "";
        QTest::newRow("blank lines first") << "\n\n<?xml version='1.0'?><urlset><url><loc> http://a.test/1 "
                                              "</loc><image:loc>http://a.test/no</image:loc></url></urlset>"
                                           << "http://a.test/1"
                                           << "";
        QTest::newRow("broken halfway")
            << "<urlset><url><loc>http://a.test/1</loc></url>\n<url><loc>http://a.test/?a&b</loc></url></urlset>"
            << "http://a.test/1"
            << "line 2";
        QTest::newRow("a web page") << "<html><body>Not found</body></html>"
                                    << ""
                                    << "no sitemap";
        QTest::newRow("empty") << ""
                               << ""
                               << "no URL";
    }

    void reads()
    {
        QFETCH(QString, file);
        QFETCH(QString, pages);
        QFETCH(QString, fault);
        const Sitemap sitemap = parseSitemap(file.toStdString(), 1000);
        QCOMPARE(joinLines(sitemap.pages), pages);
        QCOMPARE(sitemap.fault.empty(), fault.isEmpty());
        QVERIFY(toQString(sitemap.fault).contains(fault));
    }
};

QTEST_GUILESS_MAIN(SitemapTest)
#include "SitemapTest.moc"
