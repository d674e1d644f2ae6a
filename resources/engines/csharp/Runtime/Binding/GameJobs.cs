// Lets the library run its jobs on the game's threads.
using System;
using System.Runtime.InteropServices;

namespace Flowsmith
{
    sealed class GameJobs
    {
        /// <summary>Static, so that it is never collected while the library holds its address.</summary>
        public static readonly Native.ParallelFor Callback = Run;

        public Action<int, Action<int>> ParallelFor { get; set; }

        [MonoPInvokeCallback(typeof(Native.ParallelFor))]
        static void Run(IntPtr userData, UIntPtr count, IntPtr jobAddress, IntPtr jobData)
        {
            var jobs = (GameJobs)GCHandle.FromIntPtr(userData).Target;
            var job = Marshal.GetDelegateForFunctionPointer<Native.Job>(jobAddress);
            var done = new bool[(int)count];
            Action<int> runJob = index =>
            {
                job(jobData, (UIntPtr)index);
                done[index] = true;
            };
            try
            {
                jobs.ParallelFor(done.Length, runJob);
            }
            catch (Exception)
            {
                // No exception may unwind through the library. This thread does what the job system left.
            }
            for (int index = 0; index < done.Length; ++index)
                if (!done[index]) runJob(index);
        }

        /// <summary>Ahead-of-time compilers know a callback from C by an attribute of this name.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }
    }
}
