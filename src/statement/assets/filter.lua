-- The filter through which pandoc converts a statement to TeX or HTML.
--
-- A judge sets the TeX within a document of its own. So the TeX may use only LaTeX, amsmath,
-- amssymb and graphicx, and none of the macros from pandoc's preamble.
local is_tex = FORMAT == "latex"

local function tex(text) return pandoc.RawInline("latex", text) end
local function wrapped(before, inlines, after) return pandoc.List { tex(before) } .. inlines .. { tex(after) } end

-- The caller shows the line that starts with "!" to the setter.
local function refuse(reason)
  io.stderr:write("! ", reason, "\n")
  os.exit(1)
end

-- Both formats

-- The problem's title is added to every statement, so a title of the setter's would be a second one.
local function without_title(document)
  local tops = document.blocks:filter(function(block) return block.t == "Header" and block.level == 1 end)
  if #tops == 1 and document.blocks[1] == tops[1] then document.blocks:remove(1) end
  return document
end

-- Code that names its language would be coloured, which needs pandoc's preamble. The class "sample"
-- is no language, but marks the input or the output of a sample.
local function without_language(code)
  code.attr = pandoc.Attr("", code.classes:includes("sample") and { "sample" } or {})
  return code
end

-- The text of a picture that stands alone is its caption.
local function with_caption(paragraph)
  local picture = paragraph.content[1]
  if #paragraph.content ~= 1 or picture.t ~= "Image" or #picture.caption == 0 then return nil end
  return pandoc.Div({ paragraph, pandoc.Para(picture.caption) }, { class = "figure" })
end

local function check_picture(picture)
  local kind = picture.src:lower():match("%.(%a+)$") or ""
  if (is_tex and not ({ png = 1, jpg = 1, jpeg = 1, pdf = 1 })[kind])
      or (not is_tex and (kind == "pdf" or kind == "eps")) then
    refuse("the picture " .. picture.src:sub(1, 60) .. " must be a PNG or JPEG file")
  end
end

-- HTML

-- The command-line flag for MathML differs between versions of pandoc, so it is asked for here.
local function mathml(formula)
  -- pandoc 2 lacks just this one of the commands that enlarge a bracket.
  formula.text = formula.text:gsub("\\Bigl", "\\Big")
  local html = pandoc.write(pandoc.Pandoc { pandoc.Plain { formula } }, "html",
    { html_math_method = "mathml", wrap_text = "none" })
  if not html:find("<math") then refuse("it cannot read the formula " .. formula.text) end
  return pandoc.RawInline("html", (html:gsub("\n$", "")))
end

-- TeX

-- pandoc's HTML reader would drop these tags, or the tags within them. It is given others instead.
local typed = 'span class="typed"'
local read_as = { var = "em", cite = "em", dfn = "em", code = typed, kbd = typed, samp = typed, tt = typed,
  center = "div", figure = "div", figcaption = "p", details = "div", summary = "p" }

local function readable_html(html)
  -- pandoc 3 takes a <pre> for code only if it holds a <code>.
  if html:match("^%s*<pre") and not html:find("<code") then
    return (html:gsub("^(%s*<pre[^>]*>)\n?", "%1<code>"):gsub("</pre>", "</code></pre>"))
  end
  return (html:gsub("^(%s*<)(/?)(%a+)", function(start, slash, name)
    local other = read_as[name:lower()] or name
    return start .. slash .. (slash == "" and other or other:match("%a+"))
  end))
end

-- pandoc leaves the setter's HTML tags out of TeX. So the blocks are written as HTML and read back,
-- which turns the tags into elements. What would not survive that trip is held back meanwhile.
local function with_html_read(blocks)
  local held, has_html = pandoc.List(), false
  local function hold(element)
    held:insert(element)
    return pandoc.Span({ pandoc.Str("held") }, { held = tostring(#held) })
  end
  local function rename(raw)
    has_html = true
    raw.text = readable_html(raw.text)
    return raw
  end
  local marked = pandoc.Pandoc(blocks):walk { Note = hold }
      :walk { Math = hold, Image = hold, Code = hold, RawInline = rename, RawBlock = rename }
  if not has_html then return blocks end
  local html = pandoc.write(marked, "html", { wrap_text = "preserve" })
  return pandoc.read(html, "html-auto_identifiers"):walk {
    Span = function(span) return held[tonumber(span.attributes.held or "0")] end,
  }.blocks
end

local function tex_picture(picture)
  local number, unit = (picture.attributes.width or ""):match("^([%d.]+)(.*)$")
  -- Without a width, a board is still legible at 40% of the line. A pixel is 0.75 points.
  local width = not number and "0.4\\textwidth"
      or unit == "%" and number / 100 .. "\\textwidth"
      or (unit == "" or unit == "px") and number * 0.75 .. "pt"
      or number .. unit
  return tex("\\includegraphics[width=" .. width .. "]{" .. picture.src .. "}")
end

-- Underlining or striking out a whole phrase needs a package, or else the phrase cannot be wrapped.
local function word_by_word(before, after)
  local function mark(word) return wrapped(before, pandoc.List { word }, after) end
  return function(phrase) return pandoc.Span(phrase.content):walk { Str = mark, Code = mark, Math = mark }.content end
end

-- A block of code as lines, for the places where the verbatim environment does not work.
local function code_lines(code)
  local lines = pandoc.List()
  for line in (code.text:gsub("\n$", "") .. "\n"):gmatch("(.-)\n") do
    if #lines > 0 then lines:insert(pandoc.LineBreak()) end
    lines:insert(pandoc.Code(line))
  end
  return pandoc.Para(lines)
end

-- A symbol such as a black square later becomes a command, which verbatim text cannot hold.
local has_verbatim = true
local function code_block(code)
  if has_verbatim and not code.text:find("[\128-\255]") then return pandoc.CodeBlock(code.text) end
  return pandoc.Para(wrapped("\\begin{flushleft}\n", code_lines(code).content, "\n\\end{flushleft}"))
end

-- pandoc writes a curly quotation mark with backticks, and TeX makes one sign of !` or ?`.
local function without_ligature(word)
  local before, after = word.text:match("^(.-[!?])(\226\128[\152\156].*)$")
  return before and { pandoc.Str(before), tex("{}"), pandoc.Str(after) }
end

local function tex_block(text) return pandoc.RawBlock("latex", text) end

local function tex_div(div)
  if not div.classes:includes("figure") then return div.content end
  div.content:insert(2, tex_block("\\nopagebreak\\small"))
  return pandoc.List { tex_block("\\begin{center}") } .. div.content .. { tex_block("\\end{center}") }
end

-- The number of lines of a block of code, and the characters in the longest.
local function extent(code)
  local lines, width = 0, 0
  for line in (code.text .. "\n"):gmatch("(.-)\n") do
    lines, width = lines + 1, math.max(width, utf8.len(line))
  end
  return lines, width
end

-- The input and the output of a sample, each with its label, in boxes that no page break can split.
-- They stand side by side if they fit. A sample that is taller than a page is left as it is.
local function sample_boxes(parts)
  local lines_on_page, half_line = 44, 32
  local input_lines, input_width = extent(parts[2])
  local output_lines, output_width = extent(parts[4])
  if math.max(input_lines, output_lines) > lines_on_page then return parts end
  local is_narrow = math.max(input_width, output_width) <= half_line
  local start = "\\begin{minipage}[t]{" .. (is_narrow and "0.48" or "") .. "\\textwidth}"
  local fits_page = is_narrow or input_lines + output_lines + 4 <= lines_on_page
  local between = is_narrow and "\\hfill" or fits_page and "\\par\\nopagebreak\\bigskip" or "\\par\\bigskip"
  local space = parts[1].t == "Header" and "\\bigskip" or ""
  return { tex_block(space .. start), parts[1], parts[2], tex_block("\\end{minipage}" .. between .. start),
    parts[3], parts[4], tex_block("\\end{minipage}\\par\\medskip") }
end

local function with_sample_boxes(blocks)
  local function is_sample(block) return block and block.t == "CodeBlock" and block.classes:includes("sample") end
  local result, i = pandoc.List(), 1
  while i <= #blocks do
    local starts_sample = is_sample(blocks[i + 1]) and is_sample(blocks[i + 3])
    result:extend(starts_sample and sample_boxes { table.unpack(blocks, i, i + 3) } or { blocks[i] })
    i = i + (starts_sample and 4 or 1)
  end
  return result
end

-- The inlines of a table's cell, with a line for each of its paragraphs and list items.
local function cell_inlines(cell, has_width)
  local function items(list)
    local lines = pandoc.List()
    for i, item in ipairs(list.content) do
      local marker = list.t == "OrderedList" and (list.start + i - 1) .. "." or "•"
      lines:insert(pandoc.Para(pandoc.List { pandoc.Str(marker), pandoc.Space() } .. pandoc.utils.blocks_to_inlines(item)))
    end
    return lines
  end
  local blocks = pandoc.Pandoc(cell):walk { CodeBlock = code_lines, BulletList = items, OrderedList = items }.blocks
  local has_lines = false
  local inlines = pandoc.Span(pandoc.utils.blocks_to_inlines(blocks, { pandoc.LineBreak() })):walk {
    LineBreak = function()
      has_lines = true
      return tex(has_width and "\\newline{}" or "\\\\{}")
    end,
  }.content
  if has_width or not has_lines then return inlines end
  return wrapped("\\begin{tabular}[t]{@{}l@{}}", inlines, "\\end{tabular}")
end

-- Each column's share of the line, or 0 for one that is as wide as its text.
local function column_widths(simple, rows)
  -- About so many characters fit on a line.
  local line_length = 80
  local lengths, total = {}, 0
  for i = 1, #simple.widths do
    if simple.widths[i] > 0 then return simple.widths end
    -- Even a column of digits needs room for its margins.
    lengths[i] = 6
    for _, row in ipairs(rows) do
      local prose = pandoc.Pandoc(row[i] or {}):walk { Note = function() return {} end }
      lengths[i] = math.max(lengths[i], math.min(utf8.len(pandoc.utils.stringify(prose)), line_length))
    end
    total = total + lengths[i]
  end
  if total <= line_length then return simple.widths end
  for i = 1, #lengths do lengths[i] = lengths[i] / total end
  return lengths
end

-- pandoc's own tables need the packages longtable and booktabs.
local function tabular(whole)
  local simple = pandoc.utils.to_simple_table(whole)
  local rows = pandoc.List(simple.rows)
  if pandoc.List(simple.headers):find_if(function(cell) return #cell > 0 end) then rows:insert(1, simple.headers) end
  local widths, columns = column_widths(simple, rows), "|"
  for i, width in ipairs(widths) do
    local letter = ({ AlignCenter = "c", AlignRight = "r" })[simple.aligns[i]] or "l"
    -- The rules and the margins of the cells take the other 15% of the line.
    columns = columns .. (width > 0 and string.format("p{%.2f\\textwidth}", 0.85 * width) or letter) .. "|"
  end

  -- A \footnote within a tabular loses its text. So the cell gets the mark, and the text follows.
  local notes = pandoc.List()
  local function mark(note)
    notes:insert(pandoc.utils.blocks_to_inlines(note.content, { tex("\\par ") }))
    return tex("\\footnotemark{}")
  end
  local body = pandoc.List { tex("\\begin{center}\n") }
  if #simple.caption > 0 then body:extend(wrapped("", simple.caption, "\\par\\smallskip\n")) end
  body:insert(tex("\\begin{tabular}{" .. columns .. "}\n\\hline\n"))
  for _, row in ipairs(rows) do
    for i, cell in ipairs(row) do
      local inlines = cell_inlines(pandoc.Pandoc(cell):walk { Note = mark }.blocks, widths[i] > 0)
      body:extend(wrapped("", inlines, i < #row and " & " or " \\\\ \\hline\n"))
    end
  end
  body:insert(tex("\\end{tabular}"))
  if #notes > 0 then body:insert(tex("\\addtocounter{footnote}{-" .. #notes .. "}")) end
  for _, note in ipairs(notes) do body:extend(wrapped("%\n\\stepcounter{footnote}\\footnotetext{", note, "}")) end
  body:insert(tex("\n\\end{center}"))
  return pandoc.Para(body)
end

local common = { Pandoc = without_title, Para = with_caption, Code = without_language, CodeBlock = without_language }

if not is_tex then return { common, { Image = check_picture, Math = mathml } } end

return {
  { Meta = function(meta) has_verbatim = meta.verbatim end },
  common,
  {
    Note = function(note) return pandoc.Note(with_html_read(note.content)) end,
    Pandoc = function(document) return pandoc.Pandoc(with_html_read(document.blocks)) end,
  },
  { Image = check_picture, Code = without_language, CodeBlock = without_language },
  {
    Image = tex_picture,
    Span = function(span) return span.classes:includes("typed") and wrapped("\\texttt{", span.content, "}") or span.content end,
    Div = tex_div,
    Note = function(note) return note:walk { CodeBlock = code_lines } end,
    Link = function(link) return link.target:sub(1, 1) == "#" and link.content or nil end,
    Underline = word_by_word("\\underline{", "}"),
    Strikeout = word_by_word("{\\sbox0{", "}\\rlap{\\rule[0.5ex]{\\wd0}{0.4pt}}\\usebox0}"),
  },
  { Table = tabular, Blocks = with_sample_boxes },
  {
    CodeBlock = code_block,
    Str = without_ligature,
    -- A list of plain items would use pandoc's macro \tightlist.
    Plain = function(block) return pandoc.Para(block.content) end,
    Header = function(block)
      return pandoc.Para(wrapped(block.level > 2 and "\\subsection*{" or "\\section*{", block.content, "}"))
    end,
  },
  -- A bare \\ would swallow a star at the start of the next line.
  { LineBreak = function() return tex("\\leavevmode\\\\{}") end },
}
