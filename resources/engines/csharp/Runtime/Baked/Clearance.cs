// Where the body of one class fits. Positions here are in cells.
using System;

namespace Flowsmith
{
    sealed class Clearance
    {
        const int Side = CellBits.SectorSide;
        // A body that rests against a wall does not count as in it.
        const float ContactTolerance = 1f / 256;

        readonly float radius;

        public Clearance(CellBits solid, float radius)
        {
            this.radius = radius;
            Solid = solid;
            NodeOffset = Math.Ceiling(2 * radius) % 2 == 0 ? 0.5f : 0;
            Closed = radius <= 0.5f ? solid : ClosedNodes();
        }

        public CellBits Solid { get; }
        public CellBits Closed { get; }
        /// <summary>From a cell's centre to its node, along each axis.</summary>
        public float NodeOffset { get; }

        public static int Floor(float value) => (int)Math.Floor(value);

        public Cell NodeAt(Vec at) => new Cell(Floor((float)(at.X - NodeOffset)), Floor((float)(at.Y - NodeOffset)));

        public Vec OffsetTo(Cell node, Vec from) =>
            new Vec(node.X + 0.5f + NodeOffset - from.X, node.Y + 0.5f + NodeOffset - from.Y);

        public bool Fits(Vec at)
        {
            float reach = radius - ContactTolerance;
            for (int y = Floor(at.Y - reach); y <= Floor(at.Y + reach); ++y)
            {
                for (int x = Floor(at.X - reach); x <= Floor(at.X + reach); ++x)
                    if (Solid.Has(x, y) && Overlaps(x + 0.5f - at.X, y + 0.5f - at.Y, reach)) return false;
            }
            return true;
        }

        // Whether a disc reaches into the cell whose centre is this far from its own.
        static bool Overlaps(double x, double y, double reach)
        {
            double gapX = Math.Max(Math.Abs(x) - 0.5, 0), gapY = Math.Max(Math.Abs(y) - 0.5, 0);
            return gapX * gapX + gapY * gapY < reach * reach;
        }

        // For each cell under the body, shifts the solid cells onto the nodes that they close, a word at a time.
        CellBits ClosedNodes()
        {
            var closed = new CellBits(Solid.Width, Solid.Height);
            int reach = (int)Math.Ceiling(radius);
            for (int dy = -reach; dy <= reach; ++dy)
            {
                int first = -reach, last = reach;
                while (first <= last && !Overlaps(first - NodeOffset, dy - NodeOffset, radius)) ++first;
                while (first <= last && !Overlaps(last - NodeOffset, dy - NodeOffset, radius)) --last;
                for (int y = 0; first <= last && y < Solid.Height; ++y)
                    for (int x = 0; x < Solid.Width; x += Side) closed.Add(x, y, AnySolid(x, y + dy, first, last));
            }
            return closed;
        }

        // Bit i is set if any cell from x + i + first to x + i + last is solid.
        uint AnySolid(int x, int y, int first, int last)
        {
            const int margin = Side / 2;
            ulong window = Solid.Word(x - Side, y) >> margin | (ulong)Solid.Word(x, y) << margin |
                           (ulong)Solid.Word(x + Side, y) << (Side + margin);
            ulong any = 0;
            for (int dx = first; dx <= last; ++dx) any |= window >> (margin + dx);
            return (uint)(any & uint.MaxValue);
        }
    }
}
