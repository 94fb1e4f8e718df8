#include "publish/Output.h"

#include "base/Tr.h"

namespace cw {

namespace {

[[noreturn]] void fail(const QIODevice &device)
{
    const auto *file = qobject_cast<const QSaveFile *>(&device);
    throw OutputError({file ? Tr::tr("Cannot write %1: %2.").arg(file->fileName(), file->errorString())
                            : Tr::tr("Cannot write the export: %1.").arg(device.errorString())});
}

} // namespace

Output::Output(const QString &path) : m_path(path) {}

void Output::open(const QString &path)
{
    m_current = &m_files.emplace_back(path);
    if (!m_current->open(QIODevice::WriteOnly))
        fail(*m_current);
}

void Output::write(QByteArrayView bytes)
{
    if (!m_current)
        open(m_path);
    if (m_current->write(bytes.data(), bytes.size()) < 0)
        fail(*m_current);
}

void Output::commit()
{
    write("");
    for (QSaveFile &file : m_files) {
        if (!file.flush())
            fail(file);
    }
    for (QSaveFile &file : m_files) {
        if (!file.commit())
            fail(file);
    }
}

} // namespace cw
