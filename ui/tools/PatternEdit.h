#pragma once

#include "store/Workspace.h"
#include "widgets/LinesEdit.h"

namespace cw {

class Remarks;

/// Patterns outside the option form: validated as they are typed, with corrections on offer.
class PatternEdit : public QWidget
{
    Q_OBJECT

public:
    PatternEdit(const QString &name, const QString &accessibleName);

    /// Adds a button that opens the regex tester.
    void offerTester(const Workspace &workspace);

    const Lines &lines() const { return m_edit->lines(); }
    void setLines(const Lines &lines);
    void setPlaceholder(const QString &text) { m_edit->setPlaceholderText(text); }
    /// Corrections take these into account.
    void setSamples(Lines samples);
    bool isValid() const { return m_isValid; }

signals:
    void changed();

private:
    void review();

    LinesEdit *m_edit = new LinesEdit;
    Remarks *m_remarks;
    Lines m_samples;
    bool m_isValid = true;
};

} // namespace cw
