-- The same as soups.py, for Golly. It clears the board by erasing it, because in Golly new takes ten times as long.
local g = golly()

local seed = 1
local soups = {}
for i = 1, 20000 do
    local soup = {}
    for y = 0, 15 do
        seed = seed * 48271 % 2147483647
        for x = 0, 15 do
            if seed >> x & 1 == 1 then
                table.insert(soup, x)
                table.insert(soup, y)
            end
        end
    end
    soups[i] = soup
end

g.new("") -- This turns off the recording of undo steps.
local start = g.millisecs()
local total = 0
for _, soup in ipairs(soups) do
    if not g.empty() then
        g.select(g.getrect())
        g.clear(0)
    end
    g.putcells(soup)
    g.run(100)
    total = total + tonumber(g.getpop())
end
io.write((g.millisecs() - start) / 1000, " ", total, "\n")
io.flush()
os.exit(0)
