#include "url/Url.h"
#include "base/Tr.h"
#include "url/Host.h"
#include "url/IpAddress.h"
#include "url/Normaliser.h"

#include <QTest>

using namespace cw;

class UrlTest : public QObject
{
    Q_OBJECT

private slots:
    void resolves_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("expected");
        QTest::newRow("relative") << "../c/./d"
                                  << "http://a.test/c/d";
        QTest::newRow("query only") << "?x=1"
                                    << "http://a.test/b/page?x=1";
        QTest::newRow("fragment only") << "#end"
                                       << "http://a.test/b/page?q";
        QTest::newRow("stray percent") << "/100%/a%20b"
                                       << "http://a.test/100%/a%20b";
        QTest::newRow("backslashes") << R"(\\B.test\x)"
                                     << "http://b.test/x";
        QTest::newRow("default port") << "https://a.test:443"
                                      << "https://a.test/";
        QTest::newRow("international name") << "//bücher.test/ä"
                                            << "http://xn--bcher-kva.test/%C3%A4";
        QTest::newRow("hexadecimal address") << "//0x7f.1/"
                                             << "http://127.0.0.1/";
        QTest::newRow("IPv6") << "//[0:0:0:0:0:0:0:1]:81"
                              << "http://[::1]:81/";
        QTest::newRow("password is dropped") << "//me:secret@a.test/"
                                             << "http://a.test/";
        QTest::newRow("other scheme") << "MAILTO:a@b.test"
                                      << "mailto:a@b.test";
        QTest::newRow("bad port") << "//a.test:99999/"
                                  << "";
        QTest::newRow("bad host") << "//a b/"
                                  << "";
    }

    void resolves()
    {
        QFETCH(QString, link);
        QFETCH(QString, expected);
        const auto base = Url::parse("http://a.test/b/page?q");
        const auto url = Url::parse(link.toStdString(), base ? &*base : nullptr);
        QCOMPARE(url ? toQString(url->locator()) : "", expected);
    }

    void normalises_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected");
        QTest::newRow("tracking") << "/p?utm_source=x&id=1&GCLID=2"
                                  << "/p?id=1";
        QTest::newRow("nothing left") << "/p?utm_a=1"
                                      << "/p";
        QTest::newRow("session in the path") << "/p;jsessionid=AB12.node_2?p=v"
                                             << "/p?p=v";
        QTest::newRow("other path parameter") << "/p;v=1/q"
                                              << "/p;v=1/q";
        QTest::newRow("a longer name") << "/p?gclid2=1"
                                       << "/p?gclid2=1";
        QTest::newRow("order is kept") << "/p?b=2&a=1"
                                       << "/p?b=2&a=1";
        QTest::newRow("escapes") << "/%7euser/%c3%a4%2f"
                                 << "/~user/%C3%A4%2F";
        QTest::newRow("escapes in the query stay") << "/?a=%7e"
                                                   << "/?a=%7e";
        QTest::newRow("stray percent") << "/%%34%31"
                                       << "/%%34%31";
        QTest::newRow("dot segment") << "/a/..;jsessionid=1/b"
                                     << "/a/..;jsessionid=1/b";
    }

    void normalises()
    {
        QFETCH(QString, path);
        QFETCH(QString, expected);
        const Normaliser normaliser({"jsessionid", "utm_*", "gclid"});
        std::string storage;
        const std::string once(normaliser.normalise("http://a.test" + path.toStdString(), storage));
        QCOMPARE(toQString(once), "http://a.test" + expected);
        QCOMPARE(normaliser.normalise(once, storage), once);
    }

    void classifies_data()
    {
        QTest::addColumn<QString>("addresses");
        QTest::addColumn<AddressClass>("expected");
        QTest::newRow("public") << "8.8.8.8 172.32.0.1 100.128.0.1 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::808:808"
                                << AddressClass::Public;
        QTest::newRow("loopback") << "127.0.0.1 127.255.0.9 ::1 ::ffff:127.0.0.1" << AddressClass::Loopback;
        QTest::newRow("private IPv4")
            << "10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.64.0.1 0.0.0.0"
            << AddressClass::Private;
        QTest::newRow("reserved IPv4") << "192.0.2.1 198.19.0.1 224.0.0.1 255.255.255.255" << AddressClass::Private;
        QTest::newRow("private IPv6") << ":: fd00::1 fe80::1 ff02::1 2001:db8::1 2001::1" << AddressClass::Private;
        QTest::newRow("IPv4 inside IPv6")
            << "::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 64:ff9b::7f00:1 2002:c0a8:101::" << AddressClass::Private;
    }

    void classifies()
    {
        QFETCH(QString, addresses);
        QFETCH(AddressClass, expected);
        for (const QString &text : addresses.split(' ')) {
            const auto address = IpAddress::parse(text.toStdString());
            QVERIFY2(address && address->classify() == expected, qPrintable(text));
        }
    }

    void namesDomains()
    {
        QCOMPARE(registrableDomain("a.b.example.co.uk"), "example.co.uk");
        QCOMPARE(registrableDomain("me.github.io"), "me.github.io");
        QCOMPARE(registrableDomain("127.0.0.1"), "127.0.0.1");
        QCOMPARE(siteName("www.example.org."), "example.org");
        QCOMPARE(siteName("www.com"), "www.com");
        QVERIFY(hasPublicSuffix("example.org"));
        QVERIFY(!hasPublicSuffix("wiki.internal"));
    }
};

QTEST_GUILESS_MAIN(UrlTest)
#include "UrlTest.moc"
