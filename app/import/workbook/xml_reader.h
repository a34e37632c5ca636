#pragma once

#include "import/formats/zip_archive.h"

namespace rowan {

/// Takes the elements of an XML document as they stream by. Names come without their prefix.
class XmlReader
{
public:
    class Attributes
    {
    public:
        Attributes(const unsigned char **fields, int count) : m_fields(fields), m_count(count) {}

        /// Empty if there is none.
        std::string_view operator[](std::string_view name) const;
        QString text(std::string_view name) const;
        int number(std::string_view name, int otherwise = 0) const;
        bool isSet(std::string_view name) const { return (*this)[name] == "1" || (*this)[name] == "true"; }

    private:
        const unsigned char **m_fields;
        int m_count;
    };

    XmlReader() = default;
    virtual ~XmlReader() = default;
    XmlReader(const XmlReader &) = delete;
    XmlReader &operator=(const XmlReader &) = delete;

    Result<> read(ZipArchive &archive, const QString &part);

protected:
    virtual void start(std::string_view name, const Attributes &attributes) = 0;
    virtual void end(std::string_view) {}
    /// Where text goes until this is called again; nowhere if null.
    void collectTextIn(std::string *text) { m_text = text; }
    /// Ends the reading with this error.
    void refuse(const Error &error) { m_refusal = m_refusal.value_or(error); }

private:
    std::string *m_text = nullptr;
    std::optional<Error> m_refusal;
};

/// Calls `visit` for the start of each element.
Result<> forEachElement(ZipArchive &archive, const QString &part,
                        const std::function<void(std::string_view, const XmlReader::Attributes &)> &visit);

/// 0 if it is none.
double numberIn(std::string_view text);

} // namespace rowan
