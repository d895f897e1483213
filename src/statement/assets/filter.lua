-- pandoc's own TeX needs macros and packages from its preamble, which a judge does not have.
local is_tex = FORMAT == "latex"

local function tex(text) return pandoc.RawInline("latex", text) end
local function wrapped(before, inlines, after) return pandoc.List { tex(before) } .. inlines .. { tex(after) } end

local function image(picture)
  local kind = picture.src:lower():match("%.(%a+)$") or ""
  if (is_tex and not ({ png = 1, jpg = 1, jpeg = 1, pdf = 1 })[kind])
      or (not is_tex and (kind == "pdf" or kind == "eps")) then
    io.stderr:write("! the picture ", picture.src:sub(1, 60), " must be a PNG or JPEG file\n")
    os.exit(1)
  end
  if not is_tex then return picture end
  local number, unit = (picture.attributes.width or ""):match("^([%d.]+)(.*)$")
  local width = not number and "0.4\\textwidth"
      or unit == "%" and number / 100 .. "\\textwidth"
      or (unit == "" or unit == "px") and number * 0.75 .. "pt"
      or number .. unit
  return tex("\\includegraphics[width=" .. width .. "]{" .. picture.src .. "}")
end

-- TeX would leave an <img> out.
local function image_tag(raw)
  local tag = raw.text:match("^%s*<img%s.*")
  if tag then return pandoc.read(tag, "html").blocks[1].content[1] end
end

-- The title is added to every statement.
local function without_title(document)
  local tops = document.blocks:filter(function(block) return block.t == "Header" and block.level == 1 end)
  if #tops == 1 and document.blocks[1] == tops[1] then document.blocks:remove(1) end
  return document
end

local function tabular(whole)
  local simple = pandoc.utils.to_simple_table(whole)
  local columns = "|"
  for _, width in ipairs(simple.widths) do
    columns = columns .. (width > 0 and string.format("p{%.2f\\textwidth}|", 0.85 * width) or "l|")
  end
  local cells = pandoc.List()
  for _, row in ipairs(pandoc.List { simple.headers } .. simple.rows) do
    for i, cell in ipairs(row) do
      cells:extend(wrapped("", pandoc.utils.blocks_to_inlines(cell), i < #row and " & " or " \\\\ \\hline\n"))
    end
  end
  return pandoc.Para(wrapped("\\begin{center}\n\\begin{tabular}{" .. columns .. "}\n\\hline\n", cells,
    "\\end{tabular}\n\\end{center}"))
end

local signs = { ["≤"] = "\\le", ["≥"] = "\\ge", ["≠"] = "\\ne", ["−"] = "-" }

local function with_signs(word)
  for sign, macro in pairs(signs) do
    local before, after = word.text:match("^(.-)" .. sign .. "(.*)$")
    if before then
      return with_signs(pandoc.Str(before)) .. { tex("$" .. macro .. "$") } .. with_signs(pandoc.Str(after))
    end
  end
  return pandoc.List { word }
end

return {
  { RawInline = image_tag, Pandoc = without_title },
  { Image = image },
  is_tex and {
    Str = with_signs,
    Table = tabular,
    Plain = function(block) return pandoc.Para(block.content) end,
    Header = function(block)
      return pandoc.Para(wrapped(block.level > 2 and "\\subsection*{" or "\\section*{", block.content, "}"))
    end,
  } or {},
}
