#pragma once

#include <QTranslator>

namespace bw::editor {

// Writes every string in accented letters, so that plain letters show what misses translation.
class PseudoTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override;
};

} // namespace bw::editor
