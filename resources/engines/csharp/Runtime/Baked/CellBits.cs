// A bit for each cell of a map, in words that are each one row of a sector.
namespace Flowsmith
{
    sealed class CellBits
    {
        public const int SectorSide = 32;

        readonly uint[] words;

        public CellBits(int width, int height)
        {
            Width = width;
            Height = height;
            SectorsAcross = (width + SectorSide - 1) / SectorSide;
            SectorsDown = (height + SectorSide - 1) / SectorSide;
            words = new uint[SectorsAcross * height];
        }

        public int Width { get; }
        public int Height { get; }
        public int SectorsAcross { get; }
        public int SectorsDown { get; }
        public int SectorCount => SectorsAcross * SectorsDown;

        public Cell SectorOrigin(int sector) =>
            new Cell(sector % SectorsAcross * SectorSide, sector / SectorsAcross * SectorSide);

        /// <summary>The word that holds cell (x, y), for x from -32. Whatever is off the map is set.</summary>
        public uint Word(int x, int y)
        {
            if (x < 0 || y < 0 || x >= Width || y >= Height) return uint.MaxValue;
            int onMap = Width - (x - x % SectorSide);
            return words[y * SectorsAcross + x / SectorSide] | (onMap < SectorSide ? uint.MaxValue << onMap : 0);
        }

        public bool Has(int x, int y) => (Word(x, y) >> (x & (SectorSide - 1)) & 1) != 0;

        /// <summary>Sets some bits of the word that holds cell (x, y), if that is on the map.</summary>
        public void Add(int x, int y, uint bits)
        {
            if (x < Width && y < Height) words[y * SectorsAcross + x / SectorSide] |= bits;
        }

        public void Add(int x, int y) => Add(x, y, 1u << x % SectorSide);

        public CellBits Copy()
        {
            var copy = new CellBits(Width, Height);
            words.CopyTo(copy.words, 0);
            return copy;
        }
    }
}
