#include "support/CountryFile.h"

#include "base/Handle.h"

#include <libloc/libloc.h>

#include <cstdio>

extern "C" {
#include <libloc/writer.h>
}

namespace cw::test {

void writeCountryFile(const QString &path, const QMap<QByteArray, QByteArray> &countries)
{
    loc_ctx *newContext = nullptr;
    loc_new(&newContext);
    const Handle<loc_ctx, loc_unref> context(newContext);
    loc_writer *newWriter = nullptr;
    loc_writer_new(context.get(), &newWriter, nullptr, nullptr);
    const Handle<loc_writer, loc_writer_unref> writer(newWriter);
    for (const auto &[range, code] : countries.asKeyValueRange()) {
        loc_network *network = nullptr;
        if (loc_writer_add_network(writer.get(), &network, range.constData()) != 0)
            qFatal("Not a network: %s", range.constData());
        loc_network_set_country_code(network, code.constData());
        loc_network_unref(network);
    }
    const Handle<FILE, fclose> file(fopen(qPrintable(path), "w+b"));
    if (!file || loc_writer_write(writer.get(), file.get(), LOC_DATABASE_VERSION_1) != 0)
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace cw::test
