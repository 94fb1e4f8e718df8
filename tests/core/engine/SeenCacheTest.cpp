#include "engine/SeenCache.h"

#include <QTest>

using namespace cw;

class SeenCacheTest : public QObject
{
    Q_OBJECT

private slots:
    void neverDismissesWhatIsNewOrBetter()
    {
        constexpr int count = 100'000;
        SeenCache cache;
        for (int i = 0; i < count; ++i)
            QVERIFY(cache.improves(std::to_string(i), 5));
        for (int i = 0; i < count; ++i) {
            QVERIFY(!cache.improves(std::to_string(i), 5) && !cache.improves(std::to_string(i), 6));
            QVERIFY(cache.improves(std::to_string(i), 4));
            QVERIFY(!cache.improves(std::to_string(i), 4));
        }
    }

    void forgetsOnlyWhatItHasNoRoomFor()
    {
        constexpr size_t bytes = size_t(1) << 20;
        constexpr int room = bytes / 64 * 7;
        constexpr int count = 3 * room;
        SeenCache cache(bytes);
        for (int i = 0; i < count; ++i)
            QVERIFY(cache.improves(std::to_string(i), 5));
        SeenCache asked = cache;
        int remembered = 0;
        for (int i = count; i-- > 0;)
            remembered += !asked.improves(std::to_string(i), 5);
        QVERIFY(remembered > room / 2 && remembered <= room);
        for (int i = 0; i < count; ++i)
            QVERIFY(cache.improves(std::to_string(i), 4));
    }

    void tellsAnyNumberOfRanksApart()
    {
        constexpr uint32_t worst = 1000;
        SeenCache cache;
        QVERIFY(cache.improves("menu", worst));
        for (uint32_t rank = worst; rank-- > 0;)
            QVERIFY(cache.improves("page", rank));
        QVERIFY(!cache.improves("menu", worst) && !cache.improves("page", worst));
        QVERIFY(cache.improves("menu", 0));
    }
};

QTEST_GUILESS_MAIN(SeenCacheTest)
#include "SeenCacheTest.moc"
