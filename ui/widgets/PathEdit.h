#pragma once

#include <QLineEdit>

namespace cw {

/// A field for a file's path, with a button that opens the file dialog.
class PathEdit : public QWidget
{
public:
    PathEdit(const char *objectName, const QString &title, const QString &placeholder);

    QLineEdit *const field = new QLineEdit;
};

} // namespace cw
