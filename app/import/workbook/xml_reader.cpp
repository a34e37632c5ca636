#include "import/workbook/xml_reader.h"

#include <charconv>
#include <libxml/parser.h>

namespace rowan {

namespace {
std::string_view viewOf(const xmlChar *text)
{
    return reinterpret_cast<const char *>(text);
}

class ElementVisitor : public XmlReader
{
public:
    using Visit = std::function<void(std::string_view, const Attributes &)>;
    explicit ElementVisitor(Visit visit) : m_visit(std::move(visit)) {}

private:
    void start(std::string_view name, const Attributes &attributes) override { m_visit(name, attributes); }

    Visit m_visit;
};
} // namespace

std::string_view XmlReader::Attributes::operator[](std::string_view name) const
{
    // Each has its name, prefix and namespace, and the start and end of its value.
    constexpr int fieldsEach = 5;
    for (const unsigned char **field = m_fields; field < m_fields + qsizetype(m_count) * fieldsEach;
         field += fieldsEach) {
        if (viewOf(field[0]) == name)
            return {reinterpret_cast<const char *>(field[3]), size_t(field[4] - field[3])};
    }
    return {};
}

QString XmlReader::Attributes::text(std::string_view name) const
{
    // libxml2 leaves this one escaped, unless it may also expand entities.
    return fromUtf8((*this)[name]).replace(u"&#38;"_s, u"&"_s);
}

int XmlReader::Attributes::number(std::string_view name, int otherwise) const
{
    const std::string_view digits = (*this)[name];
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), otherwise);
    return otherwise;
}

Result<> XmlReader::read(ZipArchive &archive, const QString &part)
{
    // With no handlers for them, entities are neither declared nor fetched.
    xmlSAXHandler handler{};
    handler.initialized = XML_SAX2_MAGIC;
    handler.startElementNs = [](void *self, const xmlChar *name, const xmlChar *, const xmlChar *, int,
                                const xmlChar **, int count, int, const xmlChar **fields) {
        static_cast<XmlReader *>(self)->start(viewOf(name), {fields, count});
    };
    handler.endElementNs = [](void *self, const xmlChar *name, const xmlChar *, const xmlChar *) {
        static_cast<XmlReader *>(self)->end(viewOf(name));
    };
    handler.characters = [](void *self, const xmlChar *text, int size) {
        if (std::string *collected = static_cast<XmlReader *>(self)->m_text)
            collected->append(reinterpret_cast<const char *>(text), size_t(size));
    };
    handler.serror = [](void *, const xmlError *) {};
    const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> parser(
        xmlCreatePushParserCtxt(&handler, this, nullptr, 0, nullptr), xmlFreeParserCtxt);
    xmlCtxtUseOptions(parser.get(), XML_PARSE_NONET | XML_PARSE_NOCDATA);
    const auto parse = [&](std::string_view piece) -> Result<> {
        xmlParseChunk(parser.get(), piece.data(), int(piece.size()), int(piece.empty()));
        if (m_refusal)
            return std::unexpected(*m_refusal);
        if ((xmlCtxtGetStatus(parser.get()) & (XML_STATUS_NOT_WELL_FORMED | XML_STATUS_CATASTROPHIC_ERROR)) !=
            0)
            return fail(Tr::tr("It is not a workbook that can be read (%1).").arg(part));
        return {};
    };
    TRY(archive.read(part, parse));
    return parse({});
}

Result<> forEachElement(ZipArchive &archive, const QString &part,
                        const std::function<void(std::string_view, const XmlReader::Attributes &)> &visit)
{
    return ElementVisitor(visit).read(archive, part);
}

double numberIn(std::string_view text)
{
    double value = 0;
    std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value);
    return value;
}

} // namespace rowan
