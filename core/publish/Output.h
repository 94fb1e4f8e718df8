#pragma once

#include "base/Result.h"

#include <QSaveFile>

#include <list>

namespace cw {

/// Writing has failed. Caught where the export ends.
struct OutputError : std::exception {
    explicit OutputError(Error cause) : error(std::move(cause)) {}

    Error error;
};

/// Where an export goes: an open device, or files that replace older ones only when all are complete.
/// Throws OutputError.
class Output
{
public:
    explicit Output(QIODevice &device) : m_current(&device) {}
    explicit Output(const QString &path);

    /// Empty for a device.
    const QString &path() const { return m_path; }
    /// What follows goes to this file.
    void open(const QString &path);
    void write(QByteArrayView bytes);
    void commit();

private:
    QString m_path;
    std::list<QSaveFile> m_files;
    QIODevice *m_current = nullptr;
};

} // namespace cw
