#pragma once

#include "widgets/Dialog.h"

namespace cw {

/// Takes YaCy crawls as pasted text, or as files.
class ImportDialog : public Dialog
{
    Q_OBJECT

public:
    ImportDialog(QWidget *parent, const QString &initial);

signals:
    void textGiven(const QString &text);
    void filesChosen(const QStringList &paths);
};

} // namespace cw
